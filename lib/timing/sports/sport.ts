/** All that differs from one sport to another. Nothing else asks which sport it is. */
import type { Kind } from '../model/reading.js'

/** Laps and then time, the best lap, or the one result of a sport without laps. */
export type Measure = 'distance' | 'best-lap' | 'result'

/** In English, which is the key to the other languages. */
export interface SportWords {
  /** Headings of the table. */
  readonly number: string
  readonly name: string
  readonly team: string
  /** These two take `{number}`. */
  readonly competitor: string
  readonly absent: string
  readonly best: string
  /** Those who send the messages, and the place where a kiosk stands. */
  readonly officials: string
  readonly kiosk: string
}

export interface SportRules {
  /** What the order goes by. */
  measure(kind: Kind): Measure
  /** Whether it is driven in laps of a circuit, and so has pits, a map and lap charts. */
  readonly hasLaps: boolean
  /** Whether times are taken at controls along the way, which have a page of their own. */
  readonly hasSplits: boolean
  /** Whether equal results share a place, where the timekeeper says so. */
  readonly sharesPlaces: boolean
  /** A time below this share of the field's is in doubt. `null` where courses differ too much to tell. */
  readonly plausibleShare: number | null
  /** A result is printed to at least so many decimals, as `94.10`, as `1:34.100` or always with minutes, as `0:54`. */
  readonly results: { readonly decimals: number; readonly minutes: 'never' | 'if-any' | 'always' }
  /** By the names in lib/features/table/columns.ts: those of the table, and those at the head of a competitor's page. */
  columns(kind: Kind): readonly string[]
  facts(kind: Kind): readonly string[]
  readonly words: SportWords
}
