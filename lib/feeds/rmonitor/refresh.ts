/**
 * A resending of the whole run. Timing programs send its parts in different orders, and none marks
 * its end, so it is judged by what it has covered so far.
 */
import { LIMITS } from '../limits.js'
import type { Field } from './field.js'
import { PATIENCE } from './order.js'
import type { FieldRecord } from './records.js'

const MOST_RECORDS = 8 * LIMITS.cars

export class Refresh {
  /** Kept because the run's name can come last, and show that all this belongs to the next run. */
  readonly records: FieldRecord[] = []
  readonly entered = new Set<string>()
  /** It began with `$I`, and it has named its run with `$B`. */
  cleared = false
  announced = false
  beats = 0
  readonly #described = new Set<string>()
  readonly #raced = new Set<string>()
  readonly #timed = new Set<string>()
  #racedTwice = false
  #hasLaps = false

  note(record: FieldRecord): void {
    this.records.push(record)
    if (record.type === 'entrant') (record.transponder === undefined ? this.#described : this.entered).add(record.reg)
    if (record.type === 'best') this.#timed.add(record.reg)
    if (record.type !== 'race') return
    this.#racedTwice ||= this.#raced.has(record.reg)
    this.#hasLaps ||= record.lap > 0
    this.#raced.add(record.reg)
  }

  get overdue(): boolean {
    return this.beats >= PATIENCE || this.records.length >= MOST_RECORDS
  }

  /** So far it may be no refresh at all, but a change of driver, a car joining or a bare `$I`. */
  get slight(): boolean {
    return Math.max(this.entered.size, this.#described.size) < 2 && !(this.announced && this.#raced.size > 0)
  }

  get hasRows(): boolean {
    return this.#raced.size + this.#timed.size > 0
  }

  /** Whether every car that it deals with has had its rows. */
  covers(field: Field): boolean {
    const entered = [...this.entered, ...this.#described]
    if (this.#raced.size === 0 || (!this.announced && this.slight)) return false
    if (this.#timed.size === 0) {
      // After `$I`, race rows alone may be the grid, which the true rows follow.
      const mayBeGrid = this.#racedTwice || (this.cleared && !this.#hasLaps)
      return !mayBeGrid && entered.every(reg => this.#raced.has(reg))
    }
    const placed = entered.filter(reg => field.race.placeOf(reg) ?? field.best.placeOf(reg))
    return [...placed, ...this.#raced].every(reg => this.#raced.has(reg) && this.#timed.has(reg))
  }

  /** Whether it has begun its list of entries and not yet reached every car that has a row. */
  get lacksEntries(): boolean {
    return [...this.#raced].some(reg => !this.entered.has(reg) && !this.#described.has(reg))
  }

  /** Less than `covers`: a row or two may have been lost on the way, but it was not cut off in the grid. */
  outlines(field: Field): boolean {
    return !this.slight && this.#timed.size > 0 && [...this.entered].every(reg => field.race.placeOf(reg))
  }

  /** Every car of the run, where it has listed them all in both its forms of entry. */
  get roster(): string[] | undefined {
    const listed = this.announced && this.entered.size > 0 && this.entered.size === this.#described.size
    return listed ? [...this.#raced] : undefined
  }
}
