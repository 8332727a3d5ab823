/** Every car's result in every session, and the filters on them. */

import { HttpError } from '../../base/http-error.js'
import { anyText, type Parameter, type Parameters, type Query, wholeNumber } from '../../delivery/render/query.js'
import { KINDS } from '../../timing/model/reading.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { isDay, sessionDate } from '../../timing/model/track-time.js'
import { type Columns, fields, itemsOf } from '../api/index.js'
import type { CircuitScene } from '../circuits/index.js'
import type { Line, Summary } from '../history/index.js'
import { type Career, careersFound } from '../register/index.js'

const day: Parameter = text => {
  if (isDay(text)) return text
  throw new Error('a day, such as 2026-05-03')
}

const kinds: Parameter = text => {
  const named = itemsOf(text.toLowerCase()).slice(1)
  if (named.every(name => KINDS.some(kind => kind === name))) return [...new Set(named)].join(',')
  throw new Error(`one of ${KINDS.join(', ')}`)
}

export const RESULT_FILTERS: Parameters = {
  ...{ driver: anyText, car: anyText, class: anyText, circuit: anyText, meeting: anyText },
  ...{ kind: kinds, year: wholeNumber(1800, 9999), from: day, to: day },
}

export interface ResultItem extends Pick<Line, 'number' | 'class' | 'position' | 'classPosition' | 'state' | 'laps'> {
  readonly session: string
  readonly meeting: string | null
  readonly circuit: string | null
  readonly date: string
  readonly kind: SessionInfo['kind']
  readonly drivers: readonly string[]
  readonly driverIds: readonly string[]
  readonly team: string | null
  readonly make: string | null
  readonly bestMs: number | null
}

export const RESULT_COLUMNS: Columns<ResultItem> = {
  ...fields<ResultItem>('session', 'meeting', 'circuit', 'date', 'kind', 'number', 'class'),
  drivers: ({ drivers }) => drivers.join(' / '),
  ...fields<ResultItem>('driverIds', 'team', 'make', 'position', 'classPosition', 'state', 'laps', 'bestMs'),
}

export function resultItems({ info, lines }: Summary, { circuits, register }: CircuitScene): ResultItem[] {
  const { id: session, meeting, kind } = info
  const [circuit, date] = [circuits.named(info.track)?.id ?? null, sessionDate(info)]
  return lines.map(({ number, crew, team, make, position, classPosition, state, laps, bestMs, class: inClass }) => ({
    ...{ session, meeting, circuit, date, kind, number, class: inClass },
    drivers: crew.map(({ name }) => register.nameOf(name, { meeting, number })),
    driverIds: crew.map(({ name }) => register.idOf(name, { meeting, number })),
    ...{ team, make, position, classPosition, state, laps, bestMs },
  }))
}

/** Each filter takes a list. */
export class ResultFilter {
  /** For the answer. */
  readonly warnings: Set<string> = new Set()
  /** Where `driver` names any. */
  readonly drivers: readonly Career[] | undefined
  readonly #query: Query
  readonly #scene: CircuitScene
  readonly #circuits: ReadonlySet<unknown> | undefined

  constructor(query: Query, scene: CircuitScene, careers: ReadonlyMap<string, Career>) {
    const { past, circuits, register } = scene
    if (query.from && query.to && query.to < query.from)
      throw new HttpError(400, 'The range ends before it begins. Swap its ends.')
    this.#query = query
    this.#scene = scene
    this.drivers = this.#found('driver', text => {
      const career = careers.get(register.askedFor(text))
      return career ? [career] : careersFound(careers.values(), text).filter(each => !each.numbers.includes(text))
    })
    const places = this.#found('circuit', text =>
      [circuits.named(text) ?? []].flat().flatMap(each => circuits.withLayouts(each)),
    )
    this.#circuits = places && new Set(places.flatMap(({ summaries }) => summaries.map(({ info }) => info.track)))
    const anyLine = (fits: (line: Line) => boolean): true[] =>
      past.summaries.findLast(({ lines }) => lines.some(fits)) ? [true] : []
    this.#found('meeting', id => past.summaries.filter(({ info }) => info.meeting === id))
    this.#found('car', text => anyLine(({ number }) => number.toLowerCase() === text.toLowerCase()))
    this.#found('class', text => anyLine(line => line.class?.toLowerCase() === text.toLowerCase()))
  }

  /** Whether it asks about cars, and not only about sessions. */
  get picksCars(): boolean {
    return !!(this.drivers || this.#query.car || this.#query.class)
  }

  hasSession(info: SessionInfo): boolean {
    const { meeting, kind, year, from, to } = this.#query
    const among = (list: string | undefined, value: string | null): boolean =>
      !list || list.split(/[,;]/).some(item => item.trim() === value)
    if (!among(meeting, info.meeting) || !among(kind, info.kind) || this.#circuits?.has(info.track) === false)
      return false
    if (!year && !from && !to) return true
    const date = sessionDate(info)
    return date.startsWith(year ?? '') && date >= (from ?? '') && date <= (to ?? date)
  }

  /** Each session that has any, with only those lines. Oldest first, or else newest first. */
  *summaries(newestFirst: boolean = false): Generator<Summary> {
    const [cars, classes] = [this.#query.car, this.#query.class].map(text => text && itemsOf(text.toLowerCase()))
    const outings = this.drivers?.flatMap(({ outings: own }) =>
      own.filter(({ summary }) => this.hasSession(summary.info)),
    )
    const [driven, sessions] = [
      new Set(outings?.map(({ line }) => line)),
      new Set(outings?.map(({ summary }) => summary)),
    ]
    const { summaries } = this.#scene.past
    for (const summary of newestFirst ? summaries.toReversed() : summaries) {
      if (outings ? !sessions.has(summary) : !this.hasSession(summary.info)) continue
      const lines = summary.lines.filter(
        line =>
          (!outings || driven.has(line)) &&
          (!cars || cars.includes(line.number.toLowerCase())) &&
          (!classes || classes.includes(line.class?.toLowerCase() ?? '')),
      )
      if (lines.length > 0) yield { info: summary.info, lines }
    }
  }

  /** A name may itself hold a comma, so the whole is tried first. */
  #found<Thing>(name: string, find: (text: string) => readonly Thing[]): readonly Thing[] | undefined {
    const text = this.#query[name]
    if (text === undefined) return undefined
    const whole = find(text)
    if (whole.length > 0) return whole
    return itemsOf(text)
      .slice(1)
      .flatMap(item => {
        const found = item === text ? whole : find(item)
        if (found.length === 0) this.warnings.add(`No finished session has the ${name} "${item}".`)
        return found
      })
  }
}
