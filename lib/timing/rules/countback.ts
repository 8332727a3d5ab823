/** A stopped race, as it would stand had the flag fallen when the leader ended an earlier lap. The later laps stay facts. */
import { lapChartOf, placingOn } from '../analysis/lap-chart.js'
import { overlayOf } from '../corrections/overlay.js'
import { type Car, type HeardLap, heardLap, newCar } from '../model/car.js'
import type { CarReading } from '../model/reading.js'
import type { Session } from '../model/snapshot.js'
import { NOT_CLASSIFIED, runnersAmong } from './classified.js'
import { withBests, withClaims } from './own-bests.js'

/** A car's last lap that counts, with its place and gap among those that ended that lap. */
interface Finish {
  readonly car: Car
  readonly laps: number
  readonly heard: HeardLap | undefined
  readonly place: number | null
  readonly gapMs: number | null
}

/** A lapped car takes the flag when it next crosses the line. */
function lapsAtFlag(car: Car, flag: HeardLap): number {
  const isLater = ({ totalMs, at }: HeardLap): boolean =>
    totalMs !== null && flag.totalMs !== null
      ? totalMs >= flag.totalMs
      : (at ?? 0) >= (flag.at ?? Number.POSITIVE_INFINITY)
  const driven = Math.max(0, car.feed.laps ?? 0)
  return Math.min(flag.lap, driven, car.history.find(isLater)?.lap ?? driven)
}

/** In the order of the flag. Empty where nobody was heard to end that lap. */
function finishesOn(session: Session, lap: number): Finish[] {
  const chart = lapChartOf(session)
  const leader = session.cars.find((_, index) => placingOn(chart, index, lap).place === 1)
  const flag = leader && heardLap(leader, lap)
  if (!flag) return []
  return session.cars
    .flatMap((car, index) => {
      const laps = lapsAtFlag(car, flag)
      return car.listed ? { car, laps, heard: heardLap(car, laps), ...placingOn(chart, index, laps) } : []
    })
    .sort((a, b) => b.laps - a.laps || (a.place ?? 0) - (b.place ?? 0))
}

export function whyNoCountback(session: Session, lap: number): string | null {
  if (!session.frame?.racing) return 'Only a race is counted back.'
  const most = Math.max(0, ...session.cars.map(car => car.feed.laps ?? 0))
  if (lap < 1 || lap > most) return `There is no lap ${lap}: the leader has done ${most}.`
  const finishes = finishesOn(session, lap)
  const unheard = finishes.find(({ laps, place }) => laps > 0 && place === null)
  if (finishes.length > 0 && !unheard) return null
  const who = unheard ? `car ${unheard.car.feed.number}` : 'the leader'
  return `The feed did not say when ${who} ended lap ${unheard?.laps ?? lap}. Choose another lap, or type the result.`
}

/** The lap before the leader's last, for a race that ended under a red flag and has not been counted back. */
export function countbackDue({ frame, flags, cars, corrections }: Session): number | null {
  const red = flags.findLast(({ flag }) => flag !== 'chequered')
  if (!frame?.racing || red?.flag !== 'red' || overlayOf(corrections).countedBackTo) return null
  const done = cars.map(({ history }) => history.findLast(({ at }) => (at ?? 0) <= red.at)?.lap ?? 0)
  const lap = Math.max(0, ...done) - 1
  return lap > 0 ? lap : null
}

function readingAt({ car, laps, heard, gapMs }: Finish, lap: number, position: number, running: boolean): CarReading {
  const { number, id, name, shortName, drivers, team, make, colour, grid, state, remark, penaltyMs } = car.feed
  const { bestLapMs, bestLapNumber, stops } = car.feed
  const bestOn = car.history.find(({ ms }) => ms === bestLapMs)?.lap ?? bestLapNumber ?? 0
  const stays = state === 'disqualified' || state === 'not-started'
  return {
    ...{ number, id, name, shortName, drivers, team, make, colour, grid, penaltyMs, position, laps },
    class: car.feed.class,
    state: stays ? state : running ? 'finished' : 'retired',
    remark: stays || running ? remark : NOT_CLASSIFIED,
    totalMs: heard?.totalMs ?? undefined,
    gap: laps === lap ? { ms: gapMs, laps: 0 } : undefined,
    sectors: heard?.sectors,
    bestLapMs: bestOn <= laps ? bestLapMs : undefined,
    stops: stops && Math.max(0, stops - car.history.filter(each => each.pitted && each.lap > laps).length),
  }
}

/** The cars that the table is made of: the session's own, unless it has been counted back. */
export function countedCars(session: Session): readonly Car[] {
  const { countedBackTo: lap, cars: overlays } = overlayOf(session.corrections)
  const finishes = lap ? finishesOn(session, lap) : []
  if (!lap || finishes.length === 0) return session.cars
  const { sectorCount, floors, updatedAt } = session
  const judging = { at: updatedAt, part: null, sectorCount, floors }
  const runners = runnersAmong(session.cars)
  const counted = new Map<Car, Car>()
  for (const [index, finish] of finishes.entries()) {
    const { car, laps } = finish
    const overlay = overlays.get(car.key)
    const running = laps > 0 && runners.has(car) && overlay?.outcome !== 'did-not-finish'
    const feed = readingAt(finish, lap, index + 1, running)
    // A lap that is quicker than the timekeeper's best was struck out.
    const isStruck = ({ ms }: HeardLap): boolean => ms !== null && ms < (car.feed.bestLapMs ?? 0)
    const history = car.history
      .filter(each => each.lap <= laps)
      .map(each => (isStruck(each) ? { ...each, ms: null } : each))
    const stops = history.filter(({ pitted }) => pitted).length
    const { crew, grid } = car
    const cut = { ...newCar(car.key), feed, history, crew, grid, tookFlag: running, stops: Math.min(car.stops, stops) }
    counted.set(car, withBests(withClaims(cut, judging), judging, overlay))
  }
  return session.cars.map(car => counted.get(car) ?? car)
}
