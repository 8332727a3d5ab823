/** The live document and the flat rows. Other programs are written against these names: add, never change. */

import { printGap, printResult, printSector, printTime } from '../../delivery/render/printing.js'
import type { Scene } from '../../delivery/render/view.js'
import { countbackOf } from '../../timing/analysis/result.js'
import type { Row, Session, SessionInfo } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { fastestShown, rowsOf } from '../table/index.js'

/** Field by field, so that what the fold keeps for itself never becomes part of the contract. */
export function rowData(row: Row): object {
  return {
    position: placeOf(row),
    number: row.number,
    name: row.name,
    shortName: row.shortName,
    class: row.class,
    state: row.state,
    laps: row.laps,
    totalMs: row.totalMs,
    gap: row.gap,
    interval: row.interval,
    sectors: row.sectors,
    lastLap: row.lastLap,
    bestLap: { ms: row.bestLap.ms },
    stops: row.stops,
    stopsInferred: row.stopsInferred,
    pitMs: row.pitMs,
    pitSince: row.pitSince,
    key: row.key,
    drivers: row.drivers,
    team: row.team,
    make: row.make,
    colour: row.colour,
    classPosition: classPlaceOf(row),
    classGap: row.classGap,
    classInterval: row.classInterval,
    onLeadLap: row.onLeadLap,
    bestLapNumber: row.bestLap.lap,
    record: row.record,
    idealLapMs: row.idealLapMs,
    speeds: row.speeds,
    lapsSinceStop: row.lapsSinceStop,
    tyre: row.tyre && { compound: row.tyre.compound, age: row.tyre.age ?? null },
    grid: row.grid,
    gained: row.gained,
    partBests: row.partBests,
    eliminatedIn: row.eliminatedIn,
    runMs: row.runMs,
    penaltyMs: row.penaltyMs,
    splits: row.splits,
    remark: row.remark,
    corrected: row.corrected,
    classified: row.classified,
    addedMs: row.addedMs,
    points: row.points,
  }
}

export function infoData(info: SessionInfo): object {
  const { id, name, kind, flag, status, event, track, sport, startedAt, utcOffsetMinutes, lap, laps, part, cutOff } =
    info
  return {
    id,
    name,
    kind,
    flag,
    status,
    event,
    track,
    sport,
    startedAt,
    utcOffsetMinutes,
    lap,
    laps,
    part,
    cutOff,
    meeting: info.meeting,
    madeFrom: info.madeFrom,
  }
}

export function sessionData(session: Session): object {
  const { info, clock, made } = session
  return { ...infoData(info), clock, madeBy: made?.by ?? null, countedBackTo: countbackOf(session) }
}

export function liveData(scene: Scene): object {
  const { session, version, silentSince, staleSince } = scene
  const fastest = fastestShown(scene)
  return {
    version,
    session: sessionData(session),
    feed: { silentSince },
    staleSince: staleSince ?? null,
    fastestLap: fastest && { number: fastest.number, ms: fastest.ms },
    bestSectors: session.bests.sectors,
    bestSpeeds: session.bests.speeds,
    weather: session.weather,
    rows: rowsOf(scene).map(rowData),
  }
}

/** No nesting, and each time as printed text too, for graphics programs that can only map a field to a box. */
export function flatRows(scene: Scene): object[] {
  const { t } = scene
  const { sport } = scene.session.info
  return rowsOf(scene).map(row => ({
    position: placeOf(row),
    number: row.number,
    name: row.name,
    shortName: row.shortName,
    team: row.team,
    make: row.make,
    colour: row.colour,
    class: row.class,
    classPosition: classPlaceOf(row),
    state: row.state,
    laps: row.laps,
    totalMs: row.totalMs,
    total: printResult(row.totalMs, sport),
    gapMs: row.gap?.ms ?? null,
    gapLaps: row.gap?.laps ?? null,
    gap: printGap(row.gap, t, sport),
    intervalMs: row.interval?.ms ?? null,
    intervalLaps: row.interval?.laps ?? null,
    interval: printGap(row.interval, t, sport),
    classGap: printGap(row.classGap, t, sport),
    ...Object.fromEntries(
      row.sectors.flatMap(({ ms }, index) => [
        [`sector${index + 1}Ms`, ms],
        [`sector${index + 1}`, printSector(ms)],
      ]),
    ),
    lastLapMs: row.lastLap.ms,
    lastLap: printTime(row.lastLap.ms),
    bestLapMs: row.bestLap.ms,
    bestLap: printTime(row.bestLap.ms),
    stops: row.stops,
    tyre: row.tyre?.compound ?? null,
    gained: row.gained,
    corrected: row.corrected,
    stopsInferred: row.stopsInferred,
    classified: row.classified,
    addedMs: row.addedMs,
  }))
}
