/** What is wrong with a language's files, given the English texts. */
import type { Wording } from '../../lib/delivery/render/words.js'

const COUNTS = Array.from({ length: 200 }, (_, count) => count)

/** Those that whole numbers need, and `other`, which stands in for the rest. */
export function formsOf(language: string): string[] {
  const rules = new Intl.PluralRules(language)
  const needed = new Set<string>([...COUNTS.map(count => rules.select(count)), 'other'])
  return ['zero', 'one', 'two', 'few', 'many', 'other'].filter(form => needed.has(form))
}

function placeholders(phrase: string, but = ''): string {
  return [...new Set(phrase.match(/\{[^{}]*\}|[{}|]/g))]
    .filter(each => each !== but)
    .sort()
    .join(' ')
}

function wordingFaults(language: string, english: string, wording: Wording): string[] {
  const rules = new Intl.PluralRules(language)
  const wanted = english.split('|').at(-1) ?? ''
  const given = typeof wording === 'string' ? { other: wording } : wording
  const plural = english.includes('|') || typeof wording !== 'string'
  const faults = plural ? formsOf(language).flatMap(form => (form in given ? [] : `lacks the form "${form}"`)) : []
  if (plural && !wanted.includes('{')) faults.push('has forms, but no number to choose by')
  for (const [form, phrase] of Object.entries(given)) {
    // "One race" may spell its number out, but not where the same form also serves 0 or 21.
    const spelt = plural && COUNTS.filter(count => rules.select(count) === form).length === 1 ? '{n}' : ''
    if (!rules.resolvedOptions().pluralCategories.some(known => known === form)) faults.push(`has no form "${form}"`)
    else if (!phrase.trim()) faults.push('is empty')
    else if (placeholders(phrase, spelt) !== placeholders(wanted, spelt)) faults.push('has other placeholders')
  }
  return faults
}

export function faultsOf(language: string, files: [string, Record<string, Wording>][], texts: Set<string>): string[] {
  const seen = new Set<string>()
  const faults = files.flatMap(([file, entries]) =>
    Object.entries(entries).flatMap(([english, wording]) => {
      const own = seen.has(english)
        ? ['is there twice']
        : texts.has(english)
          ? wordingFaults(language, english, wording)
          : ['is on no page']
      seen.add(english)
      return own.map(fault => `${file}: "${english}" ${fault}`)
    }),
  )
  return [...faults, ...[...texts].filter(text => !seen.has(text)).map(text => `"${text}" is missing`)]
}
