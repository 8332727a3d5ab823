/** The strategy page's forecasts against the plain guess, on races that have been run. */
import { basename } from 'node:path'
import { sessionEnds } from '../lib/cli/fold-recording.js'
import { lapsOf } from '../lib/timing/analysis/laps.js'
import { evenedPlaces, outlooksOf, type Progress, progressOf } from '../lib/timing/analysis/outlook.js'
import { lossesIn, usualLoss } from '../lib/timing/analysis/stops.js'
import type { Lap, Session } from '../lib/timing/model/snapshot.js'
import type { Figure } from './figure.js'

const EVERY_MS = 5 * 60_000
/** About half a stint, in which a round of stops is over. */
const LATER_MS = 25 * 60_000

/** What each forecast and its plain guess were off by, and the error that the page stated. */
export type Misses = Record<'next stop' | 'stops left' | 'evened order' | 'finishing order', Miss[]>

export interface Miss {
  readonly ours: number
  readonly plain: number
  readonly stated?: number
}

interface Moment {
  readonly whole: readonly Lap[]
  readonly past: readonly Lap[]
  readonly progress: Progress
  readonly finished: boolean
}

function until(laps: readonly Lap[], ms: number): readonly Lap[] {
  return laps.slice(0, laps.findLastIndex(lap => lap.totalMs !== null && lap.totalMs <= ms) + 1)
}

function ahead(a: readonly Lap[], b: readonly Lap[]): number {
  return b.length - a.length || (a.at(-1)?.totalMs ?? 0) - (b.at(-1)?.totalMs ?? 0)
}

/** The plain guess is that every run from now on is as long as the last. */
function scoreStops(cars: readonly Moment[], endMs: number, misses: Misses): void {
  const outlooks = outlooksOf(
    cars.map(car => car.progress),
    { atMs: endMs },
  )
  for (const [index, { whole, past, progress, finished }] of cars.entries()) {
    const { next, stopsLeft } = outlooks[index] ?? {}
    const { laps, driven, runs, paceMs, totalMs } = progress
    const lastRun = runs.at(-1)?.laps
    if (!lastRun || driven === null) continue
    const toCome = whole.slice(past.length).filter(lap => lap.stop)
    const plainLap = laps + Math.max(1, lastRun - driven)
    if (next && toCome[0]) {
      const { lap } = toCome[0]
      misses['next stop'].push({ ours: next.lap - lap, plain: plainLap - lap, stated: next.toLap - next.lap })
    }
    if (!stopsLeft || !finished || !paceMs) continue
    const lastLap = laps + Math.ceil((endMs - (totalMs ?? 0)) / paceMs)
    const plain = Math.max(0, Math.ceil((lastLap - plainLap) / lastRun))
    misses['stops left'].push({
      ours: stopsLeft.count - toCome.length,
      plain: plain - toCome.length,
      stated: stopsLeft.error,
    })
  }
}

/** The plain guess is the present order. */
function scoreOrder(cars: readonly Moment[], nowMs: number, misses: Misses): void {
  const lossMs = usualLoss(cars.flatMap(car => [...lossesIn(car.past).values()]))
  const places = evenedPlaces(
    cars.map(car => car.progress),
    lossMs,
  )
  if (typeof places === 'string') return
  const horizons = [
    ['evened order', nowMs + LATER_MS],
    ['finishing order', Number.POSITIVE_INFINITY],
  ] as const
  for (const [name, thenMs] of horizons) {
    const then = cars.map(car => until(car.whole, thenMs))
    const order = then.toSorted(ahead)
    for (const [index, place] of places.entries()) {
      const real = order.indexOf(then[index] ?? []) + 1
      misses[name].push({ ours: place - real, plain: index + 1 - real })
    }
  }
}

/** Every five minutes, each class is forecast from the laps that had been driven by then. */
export function backtest(session: Session): Misses {
  const misses: Misses = { 'next stop': [], 'stops left': [], 'evened order': [], 'finishing order': [] }
  const endMs = session.rows[0]?.totalMs ?? 0
  for (const name of new Set(session.rows.map(row => row.class))) {
    const field = session.rows
      .filter(row => row.class === name)
      .map(row => ({ whole: lapsOf(session, row.key), finished: row.state !== 'retired' }))
    for (let nowMs = EVERY_MS; nowMs < endMs; nowMs += EVERY_MS) {
      const cars = field
        .map(car => ({ ...car, past: until(car.whole, nowMs) }))
        .filter(car => car.past.length < car.whole.length)
        .sort((a, b) => ahead(a.past, b.past))
        .map(car => ({ ...car, progress: progressOf(car.past) }))
      scoreStops(cars, endMs, misses)
      scoreOrder(cars, nowMs, misses)
    }
  }
  return misses
}

export function meanMiss(misses: readonly Miss[], of: keyof Miss): number {
  return misses.reduce((sum, miss) => sum + Math.abs(miss[of] ?? 0), 0) / misses.length
}

const UNITS = { 'next stop': 'laps', 'stops left': 'stops', 'evened order': 'places', 'finishing order': 'places' }

function* figuresOf(race: string, races: readonly Misses[], judged: boolean): Generator<Figure> {
  for (const name of Object.keys(UNITS) as (keyof Misses)[]) {
    const misses = races.flatMap(each => each[name])
    if (misses.length === 0) continue
    const baseline = ['the plain guess', meanMiss(misses, 'plain')] as const
    // The page forecasts no finishing order. Its line is here to show why.
    const most = judged && name !== 'finishing order' ? 1 : undefined
    yield { name: `${race}: ${name}, mean error`, unit: UNITS[name], ours: meanMiss(misses, 'ours'), baseline, most }
    if (misses[0]?.stated === undefined) continue
    const within = misses.filter(({ ours, stated = 0 }) => Math.abs(ours) <= stated).length
    yield { name: `${race}: ${name}, within the stated error`, unit: '%', ours: (100 * within) / misses.length }
  }
}

export async function* backtestFigures(
  _: unknown,
  { races = [] }: { readonly races?: readonly string[] },
): AsyncGenerator<Figure> {
  if (races.length === 0) process.stdout.write('The backtest needs whole races with stops: name them with --races.\n')
  const all: Misses[] = []
  for (const path of races) {
    for await (const { session } of sessionEnds(path, {})) {
      all.push(backtest(session))
      yield* figuresOf(basename(path).slice(0, 12), all.slice(-1), false)
    }
  }
  yield* figuresOf('All', all, true)
}
