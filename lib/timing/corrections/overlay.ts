/** The corrections in force, gathered by what they lie over. The later of two on one value wins. */
import { spellingKey } from '../../base/names.js'
import type { Entrant, Ruling, Signature } from '../model/action.js'
import { plain } from '../model/patch.js'
import type { Kind } from '../model/reading.js'
import type { Correction } from '../model/snapshot.js'

export interface CarOverlay {
  /** By anything but a withheld name. */
  corrected?: boolean
  /** From a name's `spellingKey` to its stand-in. */
  readonly withheld: Map<string, string>
  name?: string
  readonly names: (Pick<Correction, 'at' | 'contestedAt'> & { readonly name: string })[]
  class?: string
  position?: number
  penaltyMs: number
  lapsOff: number
  placesDropped: number
  outcome?: 'did-not-finish' | 'did-not-start' | 'not-classified'
  disqualified: boolean
  readonly lapTimes: Map<number, number>
  readonly deleted: Set<number>
  /** By in-lap: a stop that was added, or one that was struck. */
  readonly stops: Map<number, boolean>
}

interface Overlay {
  name?: string
  kind?: Kind
  phase?: 'live' | 'finished'
  classifiedPercent?: number | null
  countedBackTo?: number
  /** Those that stand. */
  deadHeats: readonly (Signature & Extract<Ruling, { type: 'dead-heat' }>)[]
  filed: Omit<Extract<Ruling, { type: 'file' }>, 'type'>
  readonly entrants: Map<string, Entrant | null>
  hidden: boolean
  official: boolean
  readonly cars: Map<string, CarOverlay>
}

function layOverCar(car: CarOverlay, { action, at, contestedAt }: Correction): void {
  if (action.type === 'withhold') return void car.withheld.set(spellingKey(action.name), action.as)
  car.corrected = true
  if (action.type === 'name') {
    car.name = action.name
    car.names.push({ name: action.name, at, contestedAt })
  } else if (action.type === 'class') car.class = action.class
  else if (action.type === 'position') car.position = action.position
  else if (action.type === 'penalty') car.penaltyMs += action.ms
  else if (action.type === 'disqualify') car.disqualified = true
  else if (action.type === 'lap-time') car.lapTimes.set(action.lap, action.ms)
  else if (action.type === 'delete-lap') car.deleted.add(action.lap)
  else if (action.type === 'reinstate-lap') car.deleted.delete(action.lap)
  else if (action.type === 'add-stop' || action.type === 'strike-stop')
    car.stops.set(action.lap, action.type === 'add-stop')
  else if (action.type === 'laps-off') car.lapsOff += action.laps
  else if (action.type === 'places-dropped') car.placesDropped += action.places
  else if (action.type === 'did-not-finish' || action.type === 'did-not-start' || action.type === 'not-classified') {
    car.outcome = action.type
  }
}

function blankOverlay(): CarOverlay {
  const counts = { penaltyMs: 0, lapsOff: 0, placesDropped: 0 }
  return {
    ...counts,
    names: [],
    withheld: new Map(),
    disqualified: false,
    lapTimes: new Map(),
    deleted: new Set(),
    stops: new Map(),
  }
}

/** Of three that were level, the other two still are. */
function withoutCar(deadHeats: Overlay['deadHeats'], key: string): Overlay['deadHeats'] {
  const ended = deadHeats.filter(each => each.car === key || each.with === key)
  const [first, ...others] = ended.map(each => (each.car === key ? each.with : each.car))
  const left = ended.slice(1).map((each, i) => ({ ...each, car: others[i] as string, with: first as string }))
  return [...deadHeats.filter(each => !ended.includes(each)), ...left]
}

const MOVING: ReadonlySet<Ruling['type']> = new Set(['penalty', 'laps-off', 'places-dropped', 'position'])

function layOver(overlay: Overlay, correction: Correction): void {
  const { action } = correction
  if ('car' in action) {
    const car = overlay.cars.get(action.car) ?? blankOverlay()
    overlay.cars.set(action.car, car)
    layOverCar(car, correction)
    if (action.type === 'dead-heat') overlay.deadHeats = [...overlay.deadHeats, action]
    else if (MOVING.has(action.type)) overlay.deadHeats = withoutCar(overlay.deadHeats, action.car)
  } else if (action.type === 'count-back') {
    overlay.phase = 'finished'
    overlay.countedBackTo = action.lap
  } else if (action.type === 'start') {
    overlay.phase = 'live'
    overlay.name = action.name ?? overlay.name
  } else if (action.type === 'end') overlay.phase = 'finished'
  else if (action.type === 'rename') overlay.name = action.name
  else if (action.type === 'kind') overlay.kind = action.kind
  else if (action.type === 'hide') overlay.hidden = true
  else if (action.type === 'official') overlay.official = true
  else if (action.type === 'classified-share') overlay.classifiedPercent = action.percent
  else if (action.type === 'entrants') for (const { car, entrant } of action.cars) overlay.entrants.set(car, entrant)
  else if (action.type === 'file') {
    const { meeting, event, track, date } = action
    overlay.filed = { ...overlay.filed, ...plain({ meeting, event, track, date }) }
  }
}

const gathered = new WeakMap<readonly Correction[], Overlay>()

export function overlayOf(corrections: readonly Correction[]): Overlay {
  let overlay = gathered.get(corrections)
  if (overlay) return overlay
  overlay = { filed: {}, deadHeats: [], entrants: new Map(), hidden: false, official: false, cars: new Map() }
  for (const correction of corrections) if (!correction.undone) layOver(overlay, correction)
  gathered.set(corrections, overlay)
  return overlay
}
