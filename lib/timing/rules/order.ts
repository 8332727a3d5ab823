/** Who is where: the timekeeper's order, ours where they give none, and the corrections over both. */
import { series } from '../model/series.js'
import type { Measure } from '../sports/sport.js'
import { formTrains, lapsBetween, timeBetween } from './gaps.js'
import { type Standing, timesCount } from './standing.js'

const LAST = Number.MAX_SAFE_INTEGER

/** An unknown value sorts last. */
function ascending(a: number | null | undefined, b: number | null | undefined): number {
  return (a ?? LAST) - (b ?? LAST)
}

function onMerit(a: Standing, b: Standing, measure: Measure): number {
  const unclassified = Number(timesCount(b, measure)) - Number(timesCount(a, measure))
  if (unclassified !== 0) return unclassified
  if (measure === 'result') return ascending(a.timeMs, b.timeMs)
  if (measure === 'best-lap') return ascending(a.timeMs, b.timeMs) || ascending(a.car.best?.at, b.car.best?.at)
  return b.laps - a.laps || (a.laps > 0 ? ascending(a.totalMs, b.totalMs) : ascending(a.car.feed.grid, b.car.feed.grid))
}

/** Cars that are out keep their place, even in a feed that knows nothing of the knock-out. */
function byElimination({ car: a }: Standing, { car: b }: Standing): number {
  if (!a.out && !b.out) return 0
  if ((a.feed.eliminated || b.feed.eliminated) && a.feed.position && b.feed.position) return 0
  return ascending(b.out?.part, a.out?.part) || ascending(a.out?.position, b.out?.position)
}

/** Keeps each class together, in the order in which they were first listed. */
function classOrder(standings: readonly Standing[], byClass: boolean): (a: Standing, b: Standing) => number {
  if (!byClass) return () => 0
  const classes = new Map<string | null, number>()
  for (const standing of standings) classes.set(standing.class, classes.get(standing.class) ?? classes.size)
  return (a, b) => ascending(classes.get(a.class), classes.get(b.class))
}

/** Equals stay as they were: in the order of `before`, or else of their rows. */
export function timekeepersOrder(
  standings: readonly Standing[],
  before: readonly string[] | null,
  measure: Measure,
  byClass: boolean,
): readonly Standing[] {
  const inClasses = classOrder(standings, byClass)
  const places = before && new Map(before.map((key, place) => [key, place]))
  const was = ({ car, row }: Standing): number | undefined => (places ? places.get(car.key) : row?.position)
  const order = standings.toSorted(
    (a, b) =>
      inClasses(a, b) ||
      byElimination(a, b) ||
      ascending(a.car.feed.position, b.car.feed.position) ||
      (a.car.feed.position === undefined ? onMerit(a, b, measure) : 0) ||
      ascending(was(a), was(b)),
  )
  order.forEach((standing, rank) => {
    standing.rank = rank
  })
  if (measure === 'distance') formTrains(order)
  return order
}

function beats(a: Standing, b: Standing, measure: Measure, over: boolean): boolean {
  if (measure !== 'distance') return a.car.out?.part === b.car.out?.part && onMerit(a, b, measure) < 0
  if (a.laps < b.laps && (over || a.state === 'retired' || lapsBetween(b, a) > 0)) return false
  return (a.laps > b.laps && b.lapsOff > 0) || (timeBetween(b, a) ?? 0) < 0
}

/** Moves only the cars whose times were corrected, so that the timekeeper's other decisions stand. */
function reordered(told: readonly Standing[], measure: Measure, over: boolean, byClass: boolean): Standing[] {
  const passes = (a: Standing | undefined, b: Standing | undefined): boolean =>
    a !== undefined && b !== undefined && (!byClass || a.class === b.class) && beats(a, b, measure, over)
  // Each goes back in among cars that are in order already, or one that is still out of place would hold it up.
  const order = told.filter(({ disturbed }) => !disturbed)
  for (const standing of told.filter(({ disturbed }) => disturbed).reverse()) {
    const before = order.findLastIndex(other => other.rank < standing.rank && !other.disturbed)
    let to = before + 1
    while (passes(order[to], standing)) to++
    if (to === before + 1 && measure === 'best-lap') while (passes(standing, order[to - 1])) to--
    order.splice(to, 0, standing)
  }
  return order
}

/** Each drop is among the classified cars, and from where the earlier ones have left the car. */
function drop(order: Standing[], byClass: boolean): void {
  for (const standing of order.filter(({ overlay, classified }) => overlay?.placesDropped && classified).reverse()) {
    const from = order.indexOf(standing)
    const last = order.findLastIndex(other => other.classified && (!byClass || other.class === standing.class))
    order.splice(from, 1)
    order.splice(Math.min(last, from + (standing.overlay?.placesDropped ?? 0)), 0, standing)
  }
}

/** Those that are not classified come after all that are, then the non-starters, then the disqualified. */
function tierOf({ state, classified }: Standing): number {
  return classified ? 0 : state === 'disqualified' ? 3 : state === 'not-started' ? 2 : 1
}

function place(order: Standing[], byClass: boolean): void {
  const placed = order.filter(({ overlay, classified }) => overlay?.position && classified)
  placed.sort((a, b) => ascending(a.overlay?.position, b.overlay?.position))
  const starts = placed.map(standing => (byClass ? order.findIndex(other => other.class === standing.class) : 0))
  for (const standing of placed) order.splice(order.indexOf(standing), 1)
  placed.forEach((standing, i) => {
    order.splice((starts[i] ?? 0) + (standing.overlay?.position ?? 1) - 1, 0, standing)
  })
}

export function correctedOrder(
  told: readonly Standing[],
  measure: Measure,
  over: boolean,
  byClass: boolean,
): readonly Standing[] {
  if (told.every(({ overlay, classified }) => classified && !overlay)) return told
  const inClasses = classOrder(told, byClass)
  const inTiers = (a: Standing, b: Standing): number => inClasses(a, b) || tierOf(a) - tierOf(b)
  const tiers = series(4, tier => told.filter(standing => tierOf(standing) === tier))
  const order = tiers.flatMap(tier => reordered(tier, measure, over, byClass)).sort(inTiers)
  drop(order, byClass)
  place(order, byClass)
  // However far down it is placed, a car stays ahead of those that are not classified.
  return order.sort(inTiers)
}
