/** A `Driver` element: one car and its laps. */
import { Fault } from '../../../base/fault.js'
import type { CarReading } from '../../../timing/model/reading.js'
import type { Element } from '../../xml/element.js'
import type { ResultCar, ResultLap } from '../result.js'
import { all, child, count, time, words } from './values.js'

/** `0,Medium` names a compound, and a bare number is only its place in the car's list. */
function compoundOn(lap: Element): string | undefined {
  return /^\d+,(.{1,60})/.exec(lap.attributes.fcompound ?? '')?.[1]?.trim()
}

/** `startMs` is the session's start on the file's clock, on which `et` is the start of a lap. */
function lapsOf(driver: Element, startMs: number, racing: boolean): ResultLap[] {
  const swaps = all(driver, 'Swap')
  const elements = all(driver, 'Lap')
  const laps: ResultLap[] = []
  for (const [index, element] of elements.entries()) {
    const [lap, before] = [count(element, 'num') ?? index + 1, laps.at(-1)]
    if (before && lap <= before.lap) throw new Fault(`lap ${lap} comes after lap ${before.lap}.`, element.line)
    const timed = time(element) || undefined
    const [began, nextBegan] = [time(element, 'et'), time(elements[index + 1], 'et')]
    const follows = lap === (before?.lap ?? 0) + 1
    const beganMs = began === undefined ? (follows ? (before?.endMs ?? 0) : undefined) : began - startMs
    const finishMs = racing && index === elements.length - 1 ? time(child(driver, 'FinishTime')) : undefined
    const nextMs = nextBegan === undefined ? finishMs : nextBegan - startMs
    // Outside a race, a car may wait in the garage between one lap and the next.
    const byOwnTime = beganMs === undefined || (racing && !timed) ? undefined : beganMs + (timed ?? 0)
    const endMs = (racing || !timed ? nextMs : undefined) ?? byOwnTime
    // The game loses the laps of a player who has left. Only their count remains.
    if (endMs === undefined) continue
    const swap = swaps.findLast(candidate => (count(candidate, 'startLap') ?? 0) <= lap)
    laps.push({
      lap,
      endMs: Math.max(endMs, (before?.endMs ?? 0) + 1),
      ms: timed ?? (racing && beganMs !== undefined && endMs > beganMs ? endMs - beganMs : undefined),
      counts: timed !== undefined,
      sectors: ['s1', 's2', 's3'].map(name => time(element, name) || null),
      driver: words(swap ?? child(driver, 'Name')),
      compound: compoundOn(element),
      stop: element.attributes.pit === '1' ? {} : undefined,
    })
  }
  return laps
}

export function carOf(driver: Element, startMs: number, racing: boolean): ResultCar {
  const text = (name: string): string | undefined => words(child(driver, name))
  const laps = lapsOf(driver, startMs, racing)
  const crew = [...new Set(laps.flatMap(lap => lap.driver ?? []))]
  const status = text('FinishStatus')?.toUpperCase()
  const fate = !racing ? undefined : status === 'DNF' ? 'retired' : status?.startsWith('FIN') ? 'finished' : undefined
  const entry: CarReading = {
    number: text('CarNumber') ?? '',
    name: crew[0] ?? text('Name'),
    drivers: crew.length > 1 ? crew : undefined,
    team: text('TeamName'),
    make: text('CarType'),
    class: text('CarClass'),
    grid: count(child(driver, 'GridPos')),
    tyre: laps[0]?.compound === undefined ? undefined : { compound: laps[0].compound },
    laps: 0,
    stops: 0,
  }
  // One who left before the end has the position -1.
  const position = text('Position') === '-1' ? undefined : count(child(driver, 'Position'))
  const driven = count(child(driver, 'Laps'))
  const bestLapMs = time(child(driver, 'BestLapTime'))
  const verdict: Partial<CarReading> = {
    position,
    ...(driven !== undefined && { laps: driven }),
    ...((driven ?? 0) > (laps.at(-1)?.lap ?? 0) && { totalMs: undefined, lastLapMs: undefined, sectors: undefined }),
    ...(bestLapMs && { bestLapMs, bestLapNumber: laps.find(lap => lap.ms === bestLapMs)?.lap }),
    ...(fate === 'retired' && { remark: text('DNFReason') }),
    ...(status === 'DQ' && { state: 'disqualified' }),
  }
  return { entry, laps, fate, verdict }
}
