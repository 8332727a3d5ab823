/** Says what an unknown dialect holds, and writes the first mapping for it. */

import { stringify } from 'yaml'
import { quoted } from '../../base/fault.js'
import { HEAD_BYTES } from '../csv/sheet.js'
import { USUAL_CSV } from './built-in.js'
import type { Binding } from './mapping.js'
import { endsIn, plain } from './path.js'
import { type Records, survey } from './survey.js'

const MOST_LISTED = 40

/** The path whose last name is a usual heading for the field, provided that all its samples read as that field. */
function guess({ field, sources }: Binding, { samples }: Records): string | undefined {
  for (const { from } of sources.filter(({ when, values }) => !when && !values)) {
    for (const [path, texts] of samples) {
      const name = plain(path.split('/').at(-1) as string)
      if (!from || !endsIn(from, name)) continue
      if (texts.some(text => text !== '' && field.value.read(text) === undefined)) continue
      return from.numbered ? path.replace(/\d+(?=\D*$)/, '*') : path
    }
  }
  return undefined
}

function guessesFor(records: Records): Map<string, string> {
  const guesses = new Map<string, string>()
  for (const binding of USUAL_CSV.cars.bindings) {
    const path = guess(binding, records)
    if (path !== undefined) guesses.set(binding.key, path)
  }
  return guesses
}

/** With no heading to go by: a value that is short, differs from car to car, and is not simply the position. */
function likelyNumber({ samples }: Records, taken: readonly string[]): string {
  const fitness = ([path, texts]: [string, readonly string[]]): number =>
    Number(new Set(texts).size === texts.length) * 4 +
    Number(texts.every(text => /^\w{0,2}\d{1,4}\w?$/.test(text))) * 2 +
    Number(texts.some((text, row) => text !== String(row + 1))) -
    Number(taken.includes(path)) * 4
  return [...samples].sort((a, b) => fitness(b) - fitness(a))[0]?.[0] as string
}

function line(key: string, value: string): string {
  return stringify({ [key]: value }, { lineWidth: 0 }).trimEnd()
}

function startingMapping(records: Records): string[] {
  const { document, each, samples, json } = records
  const guesses = guessesFor(records)
  const number = guesses.get('number') ?? likelyNumber(records, [...guesses.values()])
  const used = new Set([number, ...guesses.values()])
  const others = [...samples].filter(([path]) => !used.has(path) && !used.has(path.replace(/\d+(?=\D*$)/, '*')))
  return [
    'version: 1',
    ...(json ? ['format: json'] : document ? ['format: xml', line('document', document)] : ['format: csv']),
    'cars:',
    ...(each ? [`  ${line('each', each)}`] : []),
    `  ${line('number', number)}${guesses.has('number') ? '' : ' # a guess'}`,
    ...[...guesses].filter(([key]) => key !== 'number').map(([key, path]) => `  ${line(key, path)}`),
    ...others
      .slice(0, MOST_LISTED)
      .map(([path, texts]) => `  # not used: ${quoted(path)}, as in ${quoted(texts.find(Boolean) ?? '')}`),
  ]
}

function merit(records: Records): number {
  const { count, samples } = records
  const repeatsWithin = [...samples.values()].filter(texts => texts.length > count).length
  return guessesFor(records).size * 4 + Math.min(samples.size, 10) / 2 + (count > 1 ? 8 : 0) - repeatsWithin
}

/** Several lines for the user: what was found in the first bytes of a feed, and a mapping to begin with. */
export function describeUnknown(head: Uint8Array): string {
  const { root, candidates } = survey(head.subarray(0, HEAD_BYTES))
  const [best] = candidates
    .filter(records => records.samples.size > 0)
    .map(records => ({ records, merit: merit(records) }))
    .sort((a, b) => b.merit - a.merit)
  if (!best) {
    return root === undefined
      ? 'It is neither XML nor CSV with a header, nor JSON with a list of cars. Name its format with --format.'
      : `It is XML with the root <${root}>, but nothing in it looks like a car. See docs/integrator/mapping.md.`
  }
  const { document, each, samples } = best.records
  const names = [...samples.keys()].slice(0, MOST_LISTED).join(', ')
  return [
    best.records.json
      ? `It is JSON, in which each of "${each}" holds ${names}.`
      : document
        ? `It is XML with the root <${document}>, in which each <${each?.split('/').at(-1)}> holds ${names}.`
        : `It is CSV with the headings ${names}.`,
    'To read it, save these lines as mapping.yaml, check them against docs/integrator/mapping.md, and add --format mapping.yaml:',
    '',
    ...startingMapping(best.records),
  ].join('\n')
}
