/** A championship's standings as a plain list, from which a grid can be drawn up. */
import type { Session } from '../../timing/model/snapshot.js'
import type { Series } from './scoring/series.js'

export interface Ranked {
  /** Shared where the rules cannot part two. */
  readonly position: number
  /** As the timekeeper writes it, where that is known. */
  readonly name: string
  /** Of the car that they last drove, where that is known. */
  readonly number: string | null
  readonly points: number
}

/** The drivers, or the entries where there is no table of drivers, leader first. `shown` is the session on show, which is not in the archive yet. */
export function standingsOrder({ scorer }: Series, shown?: Session): Ranked[] {
  const { drivers, entries } = scorer.with(shown)
  const ranked = drivers.length > 0 ? drivers : entries
  return ranked.map(({ position, displayName, number, points }) => ({ position, name: displayName, number, points }))
}
