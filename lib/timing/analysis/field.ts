/** The table as it stood at an earlier lap, with the corrections. Its last step is the result. */
import type { Gap } from '../model/reading.js'
import type { Lap, Mark, Row, Session } from '../model/snapshot.js'
import { lapChartOf, MOST_LAPS, placingOn } from './lap-chart.js'
import { lapsOf } from './laps.js'
import { counts, leastOf } from './stints.js'

interface Entrant {
  readonly row: Row
  readonly laps: readonly Lap[]
  readonly last: Lap | undefined
  /** On its last lap, in a race. It is known roughly even where that lap was not heard. */
  readonly place: number
  readonly bestMs: number | null
}

const UNKNOWN = Number.MAX_SAFE_INTEGER

export function lapCount({ cars }: Session): number {
  return cars.reduce((most, car) => Math.max(most, car.listed ? (car.feed.laps ?? 0) : 0), 0)
}

/** A lap quicker than the car's best is one that the timekeeper did not count. */
function bestOf(row: Row, laps: readonly Lap[]): number | null {
  const part = laps.at(-1)?.part ?? null
  const counted = part === null ? row.bestLap.ms : (row.partBests[part - 1] ?? null)
  if (counted === null) return null
  return leastOf(laps.map(lap => (counts(lap) && lap.part === part && (lap.ms ?? 0) >= counted ? lap.ms : null)))
}

function byDistance(a: Entrant, b: Entrant): number {
  return (b.last?.lap ?? 0) - (a.last?.lap ?? 0) || a.place - b.place
}

function byBestLap(a: Entrant, b: Entrant): number {
  return (b.last?.part ?? 0) - (a.last?.part ?? 0) || (a.bestMs ?? UNKNOWN) - (b.bestMs ?? UNKNOWN)
}

function difference(ahead: number | null | undefined, behind: number | null | undefined): Gap | null {
  return typeof ahead === 'number' && typeof behind === 'number' && behind >= ahead
    ? { ms: behind - ahead, laps: 0 }
    : null
}

function raceGap(ahead: Entrant, behind: Entrant): Gap | null {
  const laps = (ahead.last?.lap ?? 0) - (behind.last?.lap ?? 0)
  return laps > 0 ? { ms: null, laps } : difference(ahead.last?.gapMs, behind.last?.gapMs)
}

/** In a race, each car as it ended that lap. Otherwise, all laps driven until the first car ended the next one. */
function entrantsAt(session: Session, lap: number, racing: boolean): Entrant[] {
  const histories = session.rows.map(row => ({ row, laps: lapsOf(session, row.key) }))
  const until = leastOf(histories.map(({ laps }) => laps[lap]?.at)) ?? UNKNOWN
  const driven = (each: Lap): boolean => each.lap <= lap || (!racing && (each.at ?? UNKNOWN) < until)
  const indexes = new Map(session.cars.map((car, index) => [car.key, index]))
  const entrants = histories.map(({ row, laps: all }) => {
    const laps = all.filter(driven)
    const last = laps.at(-1)
    const place = racing && last && placingOn(lapChartOf(session), indexes.get(row.key) ?? -1, last.lap).place
    return { row, laps, last, place: place || UNKNOWN, bestMs: bestOf(row, laps) }
  })
  return entrants.sort(racing ? byDistance : byBestLap)
}

/** Only the fields that laps can tell are brought back; the others stay as they ended. */
export function fieldAt(session: Session, lap: number): Row[] {
  if (lap >= Math.min(lapCount(session), MOST_LAPS)) return [...session.rows]
  const racing = session.frame?.racing === true
  const entrants = entrantsAt(session, lap, racing)
  const fastestMs = leastOf(entrants.map(({ row, bestMs }) => (row.state === 'disqualified' ? null : bestMs)))
  const gap = (ahead: Entrant | undefined, behind: Entrant): Gap | null =>
    !ahead || ahead === behind ? null : racing ? raceGap(ahead, behind) : difference(ahead.bestMs, behind.bestMs)
  const classes = new Map<string | null, Entrant[]>()

  return entrants.map((entrant, index) => {
    const { row, laps, last, bestMs } = entrant
    const mark = (ms: number | null): Mark | null =>
      ms === null ? null : ms === fastestMs ? 'overall' : ms === bestMs ? 'personal' : null
    const fellShort = racing && (last?.lap ?? 0) < lap
    const rivals = classes.get(row.class) ?? []
    const inClass = row.class !== null && { gap: gap(rivals[0], entrant), interval: gap(rivals.at(-1), entrant) }
    classes.set(row.class, [...rivals, entrant])
    return {
      ...row,
      position: index + 1,
      classPosition: inClass ? rivals.length + 1 : null,
      name: last?.driver ?? row.name,
      state: fellShort || row.state === 'disqualified' ? row.state : last?.pitted ? 'pit' : 'running',
      classified: true,
      missedFlag: false,
      addedMs: null,
      onLeadLap: !fellShort,
      eliminatedIn: null,
      laps: last?.lap ?? 0,
      totalMs: last?.totalMs ?? null,
      gap: gap(entrants[0], entrant),
      interval: gap(entrants[index - 1], entrant),
      classGap: inClass ? inClass.gap : null,
      classInterval: inClass ? inClass.interval : null,
      sectors: row.sectors.map((_, sector) => ({ ms: last?.sectors[sector] ?? null, mark: null })),
      lastLap: { ms: last?.ms ?? null, mark: last && counts(last) ? mark(last.ms) : null },
      bestLap: { ms: bestMs, mark: mark(bestMs), lap: null },
      stops: row.stops === null ? null : laps.filter(each => each.stop).length,
      stopsInferred: laps.some(each => each.inferred),
      pitSince: null,
    }
  })
}
