/** Each driver's sessions, gathered from the summaries. */

import { setImmediate as breathe } from 'node:timers/promises'
import { wordsOf } from '../../base/names.js'
import { partsAmong } from '../../timing/rules/parts.js'
import type { Drive, Line, Past, Summary } from '../history/index.js'
import { fastestIn, hasStarted, isOnPodium, perPast, placeInClass, polesIn } from '../history/index.js'
import type { Register } from './register.js'

const SLICE_MS = 4

export interface Outing {
  readonly summary: Summary
  readonly line: Line
  readonly drive: Drive
  /** Of a result that the stewards have summed, which counts in its place. */
  readonly part: boolean
  readonly pole: boolean
  /** The class's fastest lap of the race, known to be this driver's own. */
  readonly fastest: boolean
}

export interface Career {
  readonly id: string
  /** The register's spelling, or else the latest. */
  readonly name: string
  readonly spellings: readonly string[]
  /** Of their cars, the latest first. */
  readonly numbers: readonly string[]
  /** Oldest first. */
  readonly outings: readonly Outing[]
  readonly tally: Tally
}

export type Tally = Readonly<Record<'starts' | 'wins' | 'podiums' | 'poles' | 'fastestLaps', number>>

export function isStart({ summary, line, part }: Outing): boolean {
  return !part && summary.info.kind === 'race' && hasStarted(line)
}

export function tallyOf(outings: readonly Outing[]): Tally {
  const starts = outings.filter(isStart)
  const count = (counts: (outing: Outing) => boolean): number => starts.filter(counts).length
  return {
    starts: starts.length,
    wins: count(({ line }) => placeInClass(line) === 1),
    podiums: count(({ line }) => isOnPodium(line)),
    poles: count(({ pole }) => pole),
    fastestLaps: count(({ fastest }) => fastest),
  }
}

/** Other requests are served in between. */
async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let began = performance.now()
  for (const item of items) {
    work(item)
    if (performance.now() - began < SLICE_MS) continue
    await breathe()
    began = performance.now()
  }
}

/** By id. */
export const careersIn: (past: Past, register: Register) => Promise<ReadonlyMap<string, Career>> = perPast(
  async (past: Past, register: Register) => {
    const gathered = new Map<string, Outing[]>()
    const parts = partsAmong(past.summaries.map(({ info }) => info))
    await inSlices(past.summaries, summary => {
      const { kind, meeting } = summary.info
      const [poles, fastest] = kind === 'race' ? [polesIn(summary, past), fastestIn(summary)] : [[], []]
      for (const line of summary.lines) {
        for (const drive of line.crew) {
          const id = register.idOf(drive.name, { meeting, number: line.number })
          const isFastest = fastest.includes(line) && drive.bestMs === line.bestMs
          const outing = {
            summary,
            line,
            drive,
            part: parts.has(summary.info.id),
            pole: poles.includes(line),
            fastest: isFastest,
          }
          const own = gathered.get(id)
          // A crew may list one driver under two spellings.
          if (!own) gathered.set(id, [outing])
          else if (own.at(-1)?.line !== line) own.push(outing)
        }
      }
    })
    const careers = new Map<string, Career>()
    await inSlices(gathered, ([id, outings]) => {
      const latest = outings.toReversed()
      const spellings = register.isStandIn(id) ? [] : [...new Set(latest.map(({ drive }) => drive.name))]
      const numbers = [...new Set(latest.map(({ line }) => line.number))].filter(Boolean)
      const name = register.person(id).name ?? spellings[0] ?? id
      careers.set(id, { id, name, spellings, numbers, outings, tally: tallyOf(outings) })
    })
    return careers
  },
)

/** Whether each word of a search begins a word of the text, in any order and with or without accents. A number must be whole. */
export function searchFor(search: string): (text: string) => boolean {
  const wanted = wordsOf(search).map(word => (/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`))
  return text => {
    const words = ` ${wordsOf(text).join(' ')} `
    return wanted.every(word => words.includes(word))
  }
}

/** By any spelling of the name, or by a car's number. */
export function careersFound(careers: Iterable<Career>, search: string | undefined, language: string = 'en'): Career[] {
  const [fits, number] = [searchFor(search ?? ''), search?.replace(/^#/, '') ?? '']
  const { compare } = new Intl.Collator(language, { numeric: true })
  return [...careers]
    .filter(({ name, spellings, numbers }) => !search || numbers.includes(number) || [name, ...spellings].some(fits))
    .sort((a, b) => compare(a.name, b.name))
}
