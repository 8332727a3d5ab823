/** Names that may be one driver's. They score apart until the operator says so. */
import { isSameName, resembles, spellingKey, wordsOf } from '../../../base/names.js'
import type { RaceResult, Season } from './season.js'

export interface Proposal {
  /** The later of the two to appear. */
  readonly written: string
  readonly driver: string
}

/** So many of one surname or first name are looked at, which keeps a long season's work in step with its length. */
const MOST_NAMESAKES = 50

/** Alike, and never in one race together. To enter both under `drivers`, or to confirm the later, says that they are two. */
export function proposalsOf({ drivers, aliases }: Season, results: readonly RaceResult[]): Proposal[] {
  const races = new Map<string, Set<RaceResult>>(drivers.map(({ name }) => [name, new Set()]))
  for (const result of results)
    for (const name of result.finishes.flatMap(finish => finish.drivers))
      races.set(name, (races.get(name) ?? new Set<RaceResult>()).add(result))
  const settled = new Set(
    [...drivers.map(({ name }) => name), ...aliases.map(({ written }) => written)].map(spellingKey),
  )
  const withWord = new Map<string, string[]>()
  return [...races].flatMap(([written, own]) => {
    const words = wordsOf(written)
    const earlier = new Set(words.flatMap(word => withWord.get(word) ?? []))
    for (const word of words) withWord.set(word, [...(withWord.get(word) ?? []), written].slice(-MOST_NAMESAKES))
    if (settled.has(spellingKey(written))) return []
    const apart = [...earlier].filter(other => ![...own].some(race => races.get(other)?.has(race)))
    return apart
      .filter(other => resembles(written, other) || isSameName(written, other))
      .map(driver => ({ written, driver }))
  })
}
