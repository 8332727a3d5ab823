/** Drops the figures that the facts give again, and keeps those that format 1 had no facts for. */
import type * as V1 from './v1.js'
import type * as V2 from './v2.js'

const DAY_MS = 86_400_000
/** Some feeds give race times to the second. */
const ROUNDING_MS = 1000

function lapFrom(old: V1.Lap): V2.Lap {
  return {
    lap: old.lap,
    ms: old.ms,
    totalMs: old.totalMs,
    sectors: old.sectors,
    at: old.at,
    shownPlace: old.position,
    shownGapMs: old.gapMs,
    driver: old.driver,
    compound: old.compound,
    part: old.part,
    pitted: old.pitted,
    pitMs: null,
    neutralised: old.neutralised,
  }
}

/** Format 1 let a slow-down lap overwrite the last lap's time, but not its race time. The reading still has the other. */
function withLastLapRestored(laps: readonly V2.Lap[], { feed }: V1.Car): readonly V2.Lap[] {
  const [before, last] = [laps.at(-2), laps.at(-1)]
  if (!last?.totalMs || last.ms !== feed.lastLapMs || before?.lap !== last.lap - 1 || !before.totalMs) return laps
  const ms = last.totalMs - before.totalMs
  // The other way round it is a penalty, which the race time includes.
  const overwritten = ms > 0 && (last.ms - ms > ROUNDING_MS || (ms === feed.bestLapMs && ms !== last.ms))
  return overwritten ? laps.with(-1, { ...last, ms }) : laps
}

function carFrom(old: V1.Car): V2.Car {
  return {
    key: old.key,
    reading: old.feed,
    listed: old.listed,
    laps: withLastLapRestored(old.history.map(lapFrom), old),
    lap: {
      passing: old.passing,
      sectors: old.sectors,
      pitted: old.pitted,
      pitMs: null,
      pitSince: null,
      neutralised: old.neutralised,
    },
    crew: old.crew,
    grid: old.grid,
    tookFlag: old.tookFlag,
    stops: { count: old.stops, lastLap: old.lastStopLap, from: old.stoppedFrom },
    statesBest: old.statesBest,
    bestHeard: old.best && { ms: old.best.ms, at: old.best.at },
    topSpeeds: old.bestSpeeds,
    parts: { bests: old.partBests, carried: old.carried, out: old.out },
  }
}

/** Format 1 kept only the verdict. One that was over stays so: by a day later, nobody is still on the way to the flag. */
function updatedAt({ info, cars, flagFell }: V1.Session): number {
  const last = cars.reduce((latest, car) => Math.max(latest, car.passing?.at ?? 0), info.startedAt)
  return flagFell && (info.status === 'provisional' || info.status === 'official') ? last + DAY_MS : last
}

export function sessionFrom1(old: V1.Session): V2.Session {
  const { info, bests } = old
  const numberOf = (holder: V1.Holder | null): string | null => holder?.number ?? null
  return {
    id: info.id,
    startedAt: info.startedAt,
    updatedAt: updatedAt(old),
    // An event that was named at an import stood only among the figures.
    reading: info.event === null ? old.feed : { ...old.feed, event: info.event },
    coming: old.coming,
    flagFell: old.flagFell,
    sectorCount: old.sectorCount,
    clock: old.clock,
    weather: old.weather,
    cars: old.cars.map(carFrom),
    order: old.uncorrected ?? old.rows.map(row => row.key),
    firsts: { lap: numberOf(bests.lap), sectors: bests.sectors.map(numberOf), speeds: bests.speeds.map(numberOf) },
    lastKnown: { kind: info.kind, distance: info.laps },
    messages: old.messages,
    reports: old.ticker,
    flags: [],
    weatherLog: [],
    gps: old.gps,
    entrants: [],
    corrections: old.corrections,
    alerts: old.alerts,
    applied: old.applied,
    sent: null,
  }
}
