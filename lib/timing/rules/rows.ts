/** The table's rows. One that has not changed is the same object as before. */

import { stopCountOf } from '../analysis/stop-laps.js'
import { renamingOf, withholding } from '../corrections/names.js'
import { heardLap, sumOf, type Times } from '../model/car.js'
import type { Gap } from '../model/reading.js'
import { kept } from '../model/same.js'
import { series } from '../model/series.js'
import type { Frame, Mark, MarkedTime, Row, Session } from '../model/snapshot.js'
import type { Measure } from '../sports/sport.js'
import { gapBetween } from './gaps.js'
import { nameOf, type Standing } from './standing.js'
import { levelWith } from './ties.js'

/** The part of a row that depends on the other cars. */
type Placing = Pick<
  Row,
  | 'position'
  | 'classPosition'
  | 'classified'
  | 'missedFlag'
  | 'onLeadLap'
  | 'gap'
  | 'interval'
  | 'classGap'
  | 'classInterval'
>

/** The first three letters of the last name. */
function shortened(name: string): string | null {
  const words = name.split(/[,/]/)[0]?.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? []
  const last = words.findLast(word => !/^(jr|sr|jnr|snr|ii|iii)$/i.test(word)) ?? words[0]
  return last ? [...last.replace(/['’-]/g, '').normalize().toUpperCase()].slice(0, 3).join('') : null
}

function marked(ms: number | null, own: number | null | undefined, overall: number | null | undefined): MarkedTime {
  const mark: Mark | null = ms === null || ms !== own ? null : ms === overall ? 'overall' : 'personal'
  return { ms, mark }
}

/** A sum above the best lap, by more than rounding, shows only that the best lap's sectors were not heard. */
function idealLap(bestSectors: Times, count: number, bestMs: number | null): number | null {
  const sum = count > 0 ? sumOf(bestSectors, count) : null
  if (sum === null || bestMs === null) return sum
  return sum > bestMs + count ? null : Math.min(sum, bestMs)
}

function renamedCrew({ car, overlay }: Standing, crew: readonly string[], name: string): readonly string[] {
  if (crew.length < 2) return [name]
  const renamed = renamingOf({ ...car, crew }, overlay)
  return [...new Set(crew.map(driver => renamed(driver) ?? driver))]
}

/** A car that is not classified has neither gained nor lost. */
function gainedBy(grid: number | null, { position, classified }: Placing): number | null {
  return grid === null || !classified ? null : grid - position
}

function rowOf(standing: Standing, placing: Placing, { frame, session }: Tabling): Row {
  const { car, overlay, entrant, partBests, state } = standing
  const { feed } = car
  const laps = feed.laps ?? 0
  const shown = withholding(overlay)
  const team = feed.team ?? entrant?.team
  const name = nameOf(standing)
  const renamed = !!overlay && name !== feed.name
  const overall = state === 'disqualified' || car.out ? [] : frame.bestTimes
  const bestMs = frame.part === null ? (car.best?.ms ?? null) : (partBests[(car.out?.part ?? frame.part) - 1] ?? null)
  const lastMs = overlay?.lapTimes.get(laps) ?? heardLap(car, laps)?.ms ?? feed.lastLapMs ?? null
  const sectors = car.sectors.length > 0 && feed.sectors?.some(Boolean) ? car.sectors : (feed.sectors ?? [])
  const { stops, lastStopLap, inferred } = stopCountOf(session, frame, car, overlay)
  const grid = frame.racing ? (frame.gridIsPublished ? (entrant?.grid ?? null) : (feed.grid ?? car.grid)) : null
  const crew = feed.name === undefined || car.crew.includes(feed.name) ? car.crew : [...car.crew, feed.name]
  const drivers = feed.drivers ?? entrant?.drivers ?? crew
  return {
    key: car.key,
    position: placing.position,
    number: feed.number,
    name,
    shortName: (renamed ? undefined : feed.shortName) ?? (name === null ? null : shortened(name)),
    tag: standing.row?.tag ?? null,
    drivers: overlay?.name
      ? renamedCrew(standing, drivers, shown(overlay.name))
      : overlay
        ? drivers.map(shown)
        : drivers,
    team: team === undefined ? null : shown(team),
    make: feed.make ?? entrant?.make ?? null,
    colour: feed.colour ?? null,
    class: standing.class,
    classPosition: placing.classPosition,
    state,
    remark: feed.remark ?? null,
    classified: placing.classified,
    missedFlag: placing.missedFlag,
    onLeadLap: placing.onLeadLap,
    laps: feed.laps === undefined ? null : standing.laps,
    lapsOff: standing.lapsOff,
    totalMs: standing.totalMs,
    addedMs: standing.row?.addedMs ?? null,
    points: session?.made?.points.find(([key]) => key === car.key)?.[1] ?? null,
    gap: placing.gap,
    interval: placing.interval,
    classGap: placing.classGap,
    classInterval: placing.classInterval,
    sectors: series(frame.sectorCount, i => marked(sectors[i] ?? null, car.bestSectors[i], overall[i + 1])),
    lastLap: marked(lastMs, overlay?.deleted.has(laps) ? null : bestMs, overall[0]),
    bestLap: {
      ms: bestMs,
      mark: marked(bestMs, bestMs, overall[0]).mark,
      lap: bestMs === car.best?.ms ? car.best.lap : null,
    },
    record: standing.row?.record ?? false,
    idealLapMs: idealLap(car.bestSectors, frame.sectorCount, bestMs),
    speeds: feed.speeds ?? [],
    stops,
    stopsInferred: inferred,
    lapsSinceStop: lastStopLap === null || feed.laps === undefined ? null : Math.max(0, laps - lastStopLap),
    pitSince: state === 'pit' ? car.pitSince : null,
    pitMs: feed.pitMs ?? null,
    tyre: feed.tyre ?? null,
    grid,
    gained: gainedBy(grid, placing),
    partBests,
    eliminatedIn: car.out?.part ?? null,
    runMs: feed.runMs ?? null,
    penaltyMs: standing.penaltyMs ? (feed.penaltyMs ?? 0) + standing.penaltyMs : (feed.penaltyMs ?? null),
    splits: feed.splits ?? [],
    corrected: !!overlay?.corrected,
  }
}

function sameGap(a: Gap | null, b: Gap | null): boolean {
  return a?.ms === b?.ms && a?.laps === b?.laps
}

function stays(row: Row, placing: Placing): boolean {
  return (
    row.position === placing.position &&
    row.classPosition === placing.classPosition &&
    row.classified === placing.classified &&
    row.missedFlag === placing.missedFlag &&
    row.onLeadLap === placing.onLeadLap &&
    sameGap(row.gap, placing.gap) &&
    sameGap(row.interval, placing.interval) &&
    sameGap(row.classGap, placing.classGap) &&
    sameGap(row.classInterval, placing.classInterval)
  )
}

interface Tabling {
  readonly frame: Frame
  readonly measure: Measure
  readonly over: boolean
  readonly byClass: boolean
  readonly sharesPlaces?: boolean
  /** Stops are inferred against the rest of its field. */
  readonly session?: Session
  /** The keys of the cars whose own part of the row may have changed; `null` for all. */
  readonly touched: ReadonlySet<string> | null
}

export function rowsOf(order: readonly Standing[], tabling: Tabling): Row[] {
  const { measure, over, byClass, sharesPlaces, touched } = tabling
  let level: readonly Standing[] = []
  const leader = order[0]
  // After a penalty, some timekeepers go on measuring from a car that is no longer first.
  const statedFromLeader = leader?.rank === 0 && !leader.car.feed.gap?.ms && !leader.car.feed.gap?.laps
  const classes = new Map<string | null, Standing[]>()
  return order.map((standing, i) => {
    const { car, row } = standing
    const between = (ahead: Standing | undefined): Gap | null => {
      if (ahead === leader && statedFromLeader && car.feed.gap) {
        return gapBetween(ahead, standing, car.feed.gap, measure, over)
      }
      const stated = ahead?.rank === standing.rank - 1 ? car.feed.interval : undefined
      return gapBetween(ahead, standing, stated, measure, over)
    }
    const rivals = classes.get(standing.class) ?? []
    const hasClass = standing.class !== null
    const classGap = hasClass || byClass ? between(rivals[0]) : null
    const classInterval = hasClass || byClass ? between(rivals.at(-1)) : null
    if (rivals.push(standing) === 1) classes.set(standing.class, rivals)
    level = levelWith(standing, i > 0 ? [...level, order[i - 1] as Standing] : [], sharesPlaces, tabling.session)
    const placing: Placing = {
      position: i + 1 - level.length,
      classPosition: hasClass ? rivals.length - level.filter(other => other.class === standing.class).length : null,
      classified: standing.classified,
      missedFlag: standing.missedFlag,
      onLeadLap: measure !== 'distance' || standing.laps >= (leader?.laps ?? 0),
      gap: byClass ? classGap : between(leader),
      interval: byClass ? classInterval : between(order[i - 1]),
      classGap,
      classInterval,
    }
    if (!row || !touched || touched.has(car.key)) return kept(row, rowOf(standing, placing, tabling))
    if (stays(row, placing)) return row
    return { ...row, ...placing, gained: gainedBy(row.grid, placing) }
  })
}
