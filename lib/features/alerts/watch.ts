/**
 * What an alert can be about, as it stands now. The list is the same for every viewer: alerts.js picks the starred
 * cars from it, and alerts where a state is not the one that it saw before.
 */

import { FLAG_NAMES } from '../../delivery/render/printing.js'
import type { Scene } from '../../delivery/render/view.js'
import { raceOf } from '../../timing/analysis/car-race.js'
import { marginsOf } from '../../timing/analysis/driver-limits.js'
import { raceTimeNow, timeToGo } from '../../timing/analysis/race-time.js'
import { median } from '../../timing/analysis/stops.js'
import type { Car, Row, Session } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { type ClassLimits, limitsFor, looksAhead, printMargin } from '../strategy/index.js'

const MESSAGES_WATCHED = 20
/** An inferred stop is known two laps after it at the latest. */
const LAPS_A_STOP_IS_NEWS = 3
const OVERDUE_LAPS = 1.5

export interface Watched {
  readonly id: string
  readonly kind: 'flag' | 'place' | 'stop' | 'overdue' | 'penalty' | 'message' | 'limit'
  readonly state: string | number
  /** The keys of the cars that it is about; `null` where it is for everyone. */
  readonly cars: readonly string[] | null
  readonly text: string
}

/** The field's latest laps count too, since a flag that slows everyone makes nobody overdue. */
function overdueTest(session: Session): (car: Car) => boolean {
  const nowMs = raceTimeNow(session)
  const latest = session.cars.flatMap(({ history }) => history.at(-1) ?? [])
  const recent = latest.sort((a, b) => (b.totalMs ?? 0) - (a.totalMs ?? 0)).slice(0, 5)
  const fieldMs = median(recent.flatMap(lap => lap.ms ?? [])) ?? 0
  return car => {
    const { totalMs, paceMs } = raceOf(session, car).progress
    const lapMs = Math.max(fieldMs, paceMs ?? car.feed.lastLapMs ?? 0)
    return totalMs !== null && lapMs > 0 && session.info.flag !== 'red' && nowMs - totalMs > OVERDUE_LAPS * lapMs
  }
}

/** In a sport without cars, the news follows the name. */
function told({ session, t }: Scene, row: Row, ofCar: string, news: string): string {
  const { hasLaps, words } = sportOf(session.info)
  return hasLaps ? ofCar : `${row.name ?? t(words.competitor, { number: row.number })}: ${news}`
}

function ofCars(scene: Scene, set: ClassLimits): Watched[] {
  const { session, query, t } = scene
  const cars = new Map(session.cars.map(car => [car.key, car]))
  const [isOverdue, toGoMs, racing] = [overdueTest(session), timeToGo(session), looksAhead(session)]
  const classes = new Set(session.rows.map(row => row.class)).size
  return session.rows.flatMap((row: Row) => {
    const { key, number } = row
    const car = cars.get(key)
    const found: Watched[] = []
    const add = (kind: Watched['kind'], state: string | number, text: string, detail = ''): void => {
      found.push({ id: `${kind} ${key} ${detail}`.trim(), kind, state, cars: [key], text })
    }
    const n = (classes > 1 && row.classPosition) || row.position
    if (row.classified && (row.laps || row.bestLap.ms || row.totalMs)) {
      const ofCar =
        classes > 1 ? t('Car {number} is P{n} in its class.', { number, n }) : t('Car {number} is P{n}.', { number, n })
      const inClass = classes > 1 && row.class ? ` ${t('in {class}', { class: row.class })}` : ''
      add('place', n, told(scene, row, ofCar, t('P{n}', { n }) + inClass))
    }
    if (row.penaltyMs) {
      const seconds = row.penaltyMs / 1000
      const ofCar = t('Car {number} has {seconds} s of penalties.', { number, seconds })
      add('penalty', row.penaltyMs, told(scene, row, ofCar, `${t('Penalty')} +${t.number(seconds)}`))
    }
    if (!sportOf(session.info).hasLaps) return found
    if (row.state === 'pit' && !session.flagFell)
      add('stop', row.stops ?? 0, t('Car {number} is in the pits.', { number }))
    else if (row.stops && (row.lapsSinceStop ?? 0) <= LAPS_A_STOP_IS_NEWS) {
      const text = row.stopsInferred
        ? t('Car {number} seems to have stopped (inferred from lap times).', { number })
        : t('Car {number} has made a stop.', { number })
      add('stop', row.stops, text)
    }
    if (!car || !racing) return found
    if (row.state === 'stopped' || (row.state === 'running' && isOverdue(car))) {
      add('overdue', row.laps ?? 0, t('Car {number} is overdue.', { number }))
    }
    const limits = limitsFor(row, query, set)
    for (const driver of row.state === 'retired' ? [] : raceOf(session, car).drivers) {
      for (const margin of marginsOf(driver, limits, toGoMs).filter(({ state }) => state !== 'ok')) {
        const text = t('Car {number}, {driver}: {margin}', {
          number,
          driver: driver.name,
          margin: printMargin(margin, t),
        })
        const detail = `${margin.limit} ${margin.state} ${driver.name}`
        add('limit', margin.state, text, detail)
      }
    }
    return found
  })
}

function ofRulings(scene: Scene): Watched[] {
  const { session, t } = scene
  return session.corrections.flatMap(({ action, undone }): Watched | Watched[] => {
    const punishes = ['laps-off', 'places-dropped', 'disqualify'].includes(action.type)
    const row = !undone && punishes && 'car' in action && session.rows.find(({ key }) => key === action.car)
    if (!row) return []
    const { key, number } = row
    const text =
      action.type === 'disqualify'
        ? told(scene, row, t('Car {number} is disqualified.', { number }), t('Disqualified'))
        : told(scene, row, t('Car {number} has a penalty.', { number }), t('Penalty'))
    return { id: `ruling ${action.id}`, kind: 'penalty', state: '', cars: [key], text }
  })
}

function ofMessages({ session }: Scene): Watched[] {
  const named = session.messages.filter(message => message.cars.length > 0).slice(-MESSAGES_WATCHED)
  return named.map(({ id, text, cars }) => ({
    id: `message ${id}`,
    kind: 'message',
    state: '',
    cars: session.rows.filter(row => cars.includes(row.number)).map(row => row.key),
    text,
  }))
}

export function watchedIn(scene: Scene, set: ClassLimits): Watched[] {
  const { flag } = scene.session.info
  const flags: Watched[] = flag
    ? [{ id: 'flag', kind: 'flag', state: flag, cars: null, text: scene.t(FLAG_NAMES[flag]) }]
    : []
  return [...flags, ...ofCars(scene, set), ...ofRulings(scene), ...ofMessages(scene)]
}
