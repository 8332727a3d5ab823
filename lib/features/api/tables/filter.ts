/** Which part of a table was asked for: by car, class, driver, and ranges of laps and time. */

import { HttpError } from '../../../base/http-error.js'
import {
  anyText,
  commaList,
  type Parameter,
  type Parameters,
  type Query,
  wholeNumber,
} from '../../../delivery/render/query.js'
import type { Scene } from '../../../delivery/render/view.js'
import { classesOf } from '../../../timing/analysis/result.js'
import { type Car, heardLap } from '../../../timing/model/car.js'
import type { Row, Session } from '../../../timing/model/snapshot.js'
import { rowsOf } from '../../table/index.js'

/** From and to, both included. `null` is not known. */
export type Range = readonly [number | null, number | null]

/** Where an item lies: in laps, in the session's time, and as instants. */
export type Extent = Readonly<Record<'lap' | 'ms' | 'at', Range>>

/** A time is kept as a number. From this one on it is an instant, since no session lasts for 30 years. */
const FIRST_INSTANT = 1e12
const UNIT_MS: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, min: 60_000, s: 1000, ms: 1 }
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+ ]\d\d:?\d\d)$/i

/** `1:30` and `90` are refused, since either could be meant in two ways. */
function timeIn(text: string): number {
  const [, hours, minutes, seconds] = /^(\d{1,3}):([0-5]\d):([0-5]\d(?:\.\d+)?)$/.exec(text) ?? []
  if (seconds) return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
  const [, amount, unit] = /^(\d{1,9}(?:\.\d+)?) ?(h|min|ms|m|s)$/.exec(text.toLowerCase()) ?? []
  if (unit) return Number(amount) * (UNIT_MS[unit] ?? Number.NaN)
  if (/^(0|[1-9]\d{12})$/.test(text)) return Number(text)
  // A plus sign that was not encoded arrives as a space.
  const [, date, clock, zone] = INSTANT.exec(text) ?? []
  const instant = Date.parse(`${date}T${clock}${zone?.replace(' ', '+')}`)
  return instant >= FIRST_INSTANT ? instant : Number.NaN
}

const time: Parameter = text => {
  const ms = timeIn(text)
  if (Number.isFinite(ms)) return String(Math.round(ms))
  throw new Error('a time into the session, such as 1:30:00 or 90min, or an instant, such as 2026-05-03T14:00Z')
}

export const FILTERS: Parameters = {
  car: anyText,
  driver: anyText,
  fromLap: wholeNumber(0, 1_000_000),
  toLap: wholeNumber(0, 1_000_000),
  from: time,
  to: time,
}

/** A key or a name may itself hold a comma. */
export function itemsOf(text: string): string[] {
  return [text, ...(commaList(text)?.split(',') ?? [])]
}

function wordsOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  return ` ${plain.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? plain} `
}

interface Bound {
  readonly scale: keyof Extent
  readonly value: number
}

function boundsOf(lap: string | undefined, time: string | undefined): Bound[] {
  const timed: Bound = { scale: Number(time) >= FIRST_INSTANT ? 'at' : 'ms', value: Number(time) }
  return [...(lap ? [{ scale: 'lap' as const, value: Number(lap) }] : []), ...(time ? [timed] : [])]
}

export class Filter {
  readonly rows: readonly Row[]
  /** For the answer. More may come while the table is read. */
  readonly warnings: Set<string> = new Set()
  readonly #session: Session
  readonly #from: readonly Bound[]
  readonly #to: readonly Bound[]
  readonly #drivers: readonly string[] | undefined
  readonly #verdicts: Map<string, boolean> = new Map()

  constructor({ session, query }: Pick<Scene, 'session' | 'query'>) {
    const keys = query.car === undefined ? undefined : itemsOf(query.car)
    this.rows = rowsOf({ session, query }).filter(row => keys?.includes(row.key) ?? true)
    this.#session = session
    this.#from = boundsOf(query.fromLap, query.from)
    this.#to = boundsOf(query.toLap, query.to)
    this.#drivers = query.driver === undefined ? undefined : itemsOf(query.driver).map(wordsOf)
    if (this.#from.some(from => this.#to.some(to => to.scale === from.scale && to.value < from.value)))
      throw new HttpError(400, 'The range ends before it begins. Swap its ends.')
    this.#warnOfStrangers(query)
  }

  get ranged(): boolean {
    return this.#from.length + this.#to.length > 0
  }

  /** A name, or any whole words of it, in any letter case and with or without accents. */
  hasDriver(name: string | null): boolean {
    if (!this.#drivers || name === null) return !this.#drivers
    const verdict = this.#verdicts.get(name) ?? this.#drivers.some(words => wordsOf(name).includes(words))
    this.#verdicts.set(name, verdict)
    return verdict
  }

  /** The names that drove a car, or may yet. */
  crewOf(row: Row): string[] {
    return [row.name ?? [], row.drivers, carOf(this.#session, row)?.crew ?? []].flat()
  }

  /** Whether any of it lies in the ranges. */
  overlaps(extent: Extent): boolean {
    const before = this.#from.some(({ scale, value }) => (extent[scale][1] ?? value) < value)
    if (before || this.#to.some(({ scale, value }) => (extent[scale][0] ?? value) > value)) return false
    const placed =
      this.#from.every(({ scale }) => extent[scale][1] !== null) &&
      this.#to.every(({ scale }) => extent[scale][0] !== null)
    if (!placed) this.warnings.add('What cannot be placed in the range, for want of a lap or a time, is left out.')
    return placed
  }

  #warnOfStrangers({ car, class: name, driver }: Query): void {
    const session = this.#session
    const warnOf = (what: string, text: string | undefined, isKnown: (item: string) => boolean): void => {
      const [whole, ...items] = text === undefined ? [] : itemsOf(text)
      if (whole === undefined || isKnown(whole)) return
      for (const item of items) if (!isKnown(item)) this.warnings.add(`This session has no ${what} "${item}".`)
    }
    const crews = driver === undefined ? [] : session.rows.flatMap(row => this.crewOf(row)).map(wordsOf)
    warnOf('car', car, key => session.rows.some(row => row.key === key))
    warnOf('driver', driver, item => crews.some(words => words.includes(wordsOf(item))))
    if (name && rowsOf({ session, query: { class: name } }).length === 0)
      this.warnings.add(`This session has no class "${name}". It has: ${classesOf(session).join(', ') || 'none'}.`)
  }
}

export function carOf({ cars }: Session, { key }: Row): Car | undefined {
  return cars.find(car => car.key === key)
}

export function endOfLap(car: Car, lap: number): number | null {
  return heardLap(car, lap)?.at ?? null
}
