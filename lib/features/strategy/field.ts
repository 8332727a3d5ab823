/** The cars that a strategy page shows, class by class, with all that is worked out for each. */

import { memo } from '../../delivery/render/memo.js'
import type { Scene } from '../../delivery/render/view.js'
import { type CarRace, raceOf } from '../../timing/analysis/car-race.js'
import { evenedPlaces, type NotEvened, type Outlook, outlooksOf } from '../../timing/analysis/outlook.js'
import { finishOf } from '../../timing/analysis/race-time.js'
import type { Car } from '../../timing/model/car.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { pitLossOf } from '../../track/pit-loss.js'
import { rowsOf } from '../table/index.js'

export interface Entrant {
  readonly row: Row
  readonly race: CarRace
  readonly own: boolean
  readonly outlook: Outlook | undefined
  /** Its place in the class with stops evened out. */
  readonly evened: number | undefined
}

export interface ClassField {
  readonly name: string | null
  /** What a stop under green usually costs. */
  readonly lossMs: number | null
  readonly notEvened: NotEvened | null
  readonly entrants: readonly Entrant[]
}

export function isRunning({ state }: Row): boolean {
  return state === 'running' || state === 'pit'
}

export function looksAhead({ info, flagFell }: Session): boolean {
  return info.kind === 'race' && info.status === 'live' && !flagFell
}

function isNamed(row: Row, list: string | undefined): boolean {
  return list?.split(',').some(name => name === row.number || name === row.key) ?? false
}

type Forecast = Pick<ClassField, 'notEvened'> & { readonly cars: readonly Pick<Entrant, 'outlook' | 'evened'>[] }

function forecastOf(session: Session, all: readonly Pick<Entrant, 'row' | 'race'>[], lossMs: number | null): Forecast {
  // Few feeds mark a car that never started.
  const running = looksAhead(session) ? all.filter(({ row, race }) => isRunning(row) && race.progress.totalMs) : []
  const progress = running.map(({ race }) => race.progress)
  const [outlooks, places] = [outlooksOf(progress, finishOf(session)), evenedPlaces(progress, lossMs)]
  const cars = all.map(entrant => {
    const index = running.indexOf(entrant)
    // The running cars share out the places that they hold, and a retired one keeps its own.
    const taken = typeof places === 'string' ? undefined : running[(places[index] ?? 0) - 1]?.row
    return { outlook: outlooks[index], evened: taken && (taken.classPosition ?? taken.position) }
  })
  return { notEvened: typeof places === 'string' ? places : null, cars }
}

function classField(scene: Scene, name: string | null, pitLossMs: number | undefined): ClassField {
  const { session, query } = scene
  const byKey = new Map(session.cars.map(car => [car.key, car]))
  const all = session.rows
    .filter(row => row.class === name && byKey.has(row.key))
    .map(row => ({ row, race: raceOf(session, byKey.get(row.key) as Car) }))
  const lossMs = pitLossOf(session, name, pitLossMs)?.ms ?? null
  const sources = [
    ...[lossMs, session.info.kind, looksAhead(session), JSON.stringify(finishOf(session))],
    ...all.map(({ race }) => race),
    all.map(({ row }) => isRunning(row) && (row.classPosition ?? row.position)).join(),
  ]
  const forAll = { ...scene, query: {} }
  const { notEvened, cars } = memo(forAll, `forecast ${name}`, sources, () => forecastOf(session, all, lossMs))
  const entrants = all.map(({ row, race }, index) => {
    const { outlook, evened } = cars[index] ?? {}
    return { row, race, own: isNamed(row, query.cars), outlook, evened }
  })
  return {
    name,
    lossMs,
    notEvened,
    entrants: entrants.filter(({ row, own }) => !query.rivals || own || isNamed(row, query.rivals)),
  }
}

/** With `cars=`, only their classes; with `rivals=` too, only those cars. Forecasts always learn from the whole class. */
export function fieldOf(scene: Scene, pitLossMs: number | undefined): ClassField[] {
  const { query } = scene
  const rows = rowsOf(scene)
  const named = rows.filter(row => isNamed(row, query.cars) || isNamed(row, query.rivals))
  const names = new Set((named.length > 0 ? named : rows).map(row => row.class))
  return [...names].map(name => classField(scene, name, pitLossMs)).filter(({ entrants }) => entrants.length > 0)
}
