/** Between a session in memory and the newest stored one. Only here do the two kinds of type meet. */

import { unchanged } from '../../base/unchanged.js'
import { blankSession } from '../../timing/changes/session.js'
import type { Car, HeardLap } from '../../timing/model/car.js'
import type { Holder, Session } from '../../timing/model/snapshot.js'
import { withFigures } from '../../timing/rules/classify.js'
import { firstHeardAt } from '../../timing/rules/terms.js'
import { type Lists, plainLists } from './lists.js'
import type * as V1 from './v1.js'
import type * as Stored from './v2.js'
import type * as V3 from './v3.js'

function storeLap(lap: HeardLap): Stored.Lap {
  return {
    lap: lap.lap,
    ms: lap.ms,
    totalMs: lap.totalMs,
    sectors: lap.sectors,
    at: lap.at,
    shownPlace: lap.position,
    shownGapMs: lap.gapMs,
    driver: lap.driver,
    compound: lap.compound,
    part: lap.part,
    pitted: lap.pitted,
    pitMs: lap.pitMs,
    neutralised: lap.neutralised,
  }
}

function restoreLap(lap: Stored.Lap): HeardLap {
  return {
    lap: lap.lap,
    ms: lap.ms,
    totalMs: lap.totalMs,
    sectors: lap.sectors,
    position: lap.shownPlace,
    gapMs: lap.shownGapMs,
    at: lap.at,
    driver: lap.driver,
    compound: lap.compound,
    part: lap.part,
    pitted: lap.pitted,
    pitMs: lap.pitMs,
    neutralised: lap.neutralised,
  }
}

function storeCar(car: Car, lists: Lists): Stored.Car {
  return {
    key: car.key,
    reading: unchanged<Stored.CarReading>()(car.feed),
    listed: car.listed,
    laps: lists(car.history, storeLap),
    lap: {
      passing: car.passing,
      sectors: car.sectors,
      pitted: car.pitted,
      pitMs: car.pitMs,
      pitSince: car.pitSince,
      neutralised: car.neutralised,
    },
    crew: car.crew,
    grid: car.grid,
    tookFlag: car.tookFlag,
    stops: { count: car.stops, lastLap: car.lastStopLap, from: car.stoppedFrom },
    statesBest: car.statesBest,
    bestHeard: car.best && { ms: car.best.ms, at: car.best.at },
    topSpeeds: car.bestSpeeds,
    parts: { bests: car.partBests, carried: car.carried, out: car.out },
  }
}

function restoreCar(car: Stored.Car, lists: Lists): Car {
  return {
    key: car.key,
    passing: car.lap.passing,
    feed: car.reading,
    listed: car.listed,
    history: lists(car.laps, restoreLap),
    crew: car.crew,
    grid: car.grid,
    tookFlag: car.tookFlag,
    sectors: car.lap.sectors,
    pitted: car.lap.pitted,
    pitMs: car.lap.pitMs,
    neutralised: car.lap.neutralised,
    pitSince: car.lap.pitSince,
    stops: car.stops.count,
    lastStopLap: car.stops.lastLap,
    stoppedFrom: car.stops.from,
    statesBest: car.statesBest,
    claims: [],
    best: car.bestHeard && { ms: car.bestHeard.ms, lap: null, at: car.bestHeard.at },
    bestSectors: [],
    bestSpeeds: car.topSpeeds,
    partBests: car.parts.bests,
    carried: car.parts.carried,
    out: car.parts.out,
  }
}

export function storeSession(session: Session, lists: Lists = plainLists): V3.Session {
  const { info, bests } = session
  const numberOf = (holder: Holder | null): string | null => holder?.number ?? null
  return {
    id: info.id,
    startedAt: firstHeardAt(info),
    updatedAt: session.updatedAt,
    reading: unchanged<Stored.SessionReading>()(session.feed),
    coming: unchanged<Stored.Coming | null>()(session.coming),
    flagFell: session.flagFell,
    sectorCount: session.sectorCount,
    clock: unchanged<V1.Clock | null>()(session.clock),
    weather: unchanged<V1.Weather | null>()(session.weather),
    cars: session.cars.map(car => storeCar(car, lists)),
    order: session.uncorrected ?? session.rows.map(row => row.key),
    firsts: { lap: numberOf(bests.lap), sectors: bests.sectors.map(numberOf), speeds: bests.speeds.map(numberOf) },
    lastKnown: { kind: info.kind, distance: info.laps },
    messages: lists(session.messages, message => unchanged<V1.Message>()(message)),
    reports: lists(session.reports, report => unchanged<Stored.Report>()(report)),
    flags: lists(session.flags, change => unchanged<Stored.FlagChange>()(change)),
    weatherLog: lists(session.weatherLog, change => unchanged<Stored.WeatherChange>()(change)),
    gps: unchanged<V1.Gps>()(session.gps),
    terms: unchanged<V3.Terms | null>()(session.terms),
    entrants: Object.entries(session.entrants).map(([key, entrant]) => [key, unchanged<V3.Entrant>()(entrant)]),
    ...(session.made && { made: unchanged<V3.Made>()(session.made) }),
    corrections: lists(session.corrections, correction => unchanged<V3.Correction>()(correction)),
    alerts: unchanged<readonly V1.Alert[]>()(session.alerts),
    applied: session.applied,
    sent: session.sent && storeSession(session.sent, lists),
  }
}

/** The figures are worked out anew, by the rules of this release. */
export function restoreSession(stored: V3.Session, lists: Lists = plainLists): Session {
  const blank = blankSession()
  const { id, startedAt, firsts, lastKnown } = stored
  const holder = <Figure>(number: string | null, figure: Figure): (Holder & Figure) | null =>
    number === null ? null : { number, name: null, ...figure }
  return withFigures({
    ...blank,
    info: { ...blank.info, id, startedAt, kind: lastKnown.kind, laps: lastKnown.distance },
    updatedAt: stored.updatedAt,
    feed: stored.reading as Session['feed'],
    coming: stored.coming as Session['coming'],
    flagFell: stored.flagFell,
    sectorCount: stored.sectorCount,
    clock: stored.clock,
    weather: stored.weather,
    cars: stored.cars.map(car => restoreCar(car, lists)),
    uncorrected: stored.order,
    bests: {
      lap: holder(firsts.lap, { ms: 0, lap: null }),
      sectors: firsts.sectors.map(number => holder(number, { ms: 0 })),
      speeds: firsts.speeds.map(number => holder(number, { kmh: 0 })),
    },
    messages: lists(stored.messages, message => message),
    reports: lists(stored.reports, report => report),
    flags: lists(stored.flags, change => change),
    weatherLog: lists(stored.weatherLog, change => change),
    gps: stored.gps,
    terms: stored.terms,
    entrants: Object.fromEntries(stored.entrants),
    made: stored.made ?? null,
    corrections: lists(stored.corrections, correction => correction),
    alerts: stored.alerts,
    applied: stored.applied,
    sent: stored.sent && restoreSession(stored.sent, lists),
  })
}
