/** What each car earns in one race. */
import { grouped } from '../../../base/grouped.js'
import { nameKey } from '../../../base/names.js'
import {
  byClass,
  cancellationOf,
  type Feat,
  inRound,
  inSlot,
  narrowest,
  type RuleOf,
  rulesOf,
  type Scope,
  sameClass,
} from '../rules/rule.js'
import { type Finish, type RaceResult, type Season, type Slot, sameSlot, type Table } from './season.js'

/** One term of a score's sum. */
export interface Term {
  readonly for: 'place' | Feat | 'entry' | 'extra' | 'deduction'
  readonly points: number
  /** Of a place. */
  readonly place?: number
  readonly starters?: number
}

export interface Award {
  readonly finish: Finish
  /** The place that it is paid for, and that counts in a tie. */
  readonly place: number | null
  readonly terms: readonly Term[]
  readonly points: number
}

/** The cars that race each other: for places, and for bonuses, from which guests may be absent too. */
interface Field {
  readonly starters: readonly Finish[]
  readonly contenders: readonly Finish[]
}

/** Halves and thirds of points must add up the same in any order. */
export function sumOf(points: readonly number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 1e6) / 1e6
}

export function pointsOf(scored: readonly { readonly points: number }[]): number {
  return sumOf(scored.map(({ points }) => points))
}

function started({ position, status }: Finish): boolean {
  return position !== null || status === 'retired' || status === 'disqualified'
}

/** Those whom the result marks, or else all who share the lowest figure. */
function holders(
  cars: readonly Finish[],
  mark: (car: Finish) => boolean,
  figure: (car: Finish) => number | undefined,
): Finish[] {
  if (cars.some(mark)) return cars.filter(mark)
  const lowest = Math.min(...cars.flatMap(car => figure(car) ?? []))
  return cars.filter(car => figure(car) === lowest)
}

function earnersOf(rule: RuleOf<'bonus'>, { contenders }: Field): Finish[] {
  const fair = contenders.filter(({ status }) => status !== 'disqualified')
  const lapOf = (car: Finish): number | undefined => (car.status === 'disqualified' ? undefined : car.bestLapMs)
  const earners: Readonly<Record<Feat, () => Finish[]>> = {
    pole: () =>
      holders(
        contenders,
        car => car.pole,
        car => car.grid,
      ),
    fastest_lap: () => holders(contenders, car => car.fastestLap, lapOf),
    most_laps_led: () =>
      holders(
        fair,
        () => false,
        car => (car.lapsLed ? -car.lapsLed : undefined),
      ),
    record: () => fair.filter(car => car.record || (car.bestLapMs ?? Infinity) < (rule.under ?? 0)),
    start: () => fair.filter(started),
    finish: () => fair.filter(car => car.position !== null),
    retirement: () => fair.filter(car => car.status === 'retired'),
    rival: () => fair.filter(car => car.position !== null),
  }
  const all = earners[rule.for]()
  // Where the result itself marks two, that is the stewards' word.
  const marked = rule.for === 'fastest_lap' && all.some(car => car.fastestLap)
  return rule.once && !marked ? all.slice(0, 1) : all
}

function givenTo(season: Season, slot: Slot, finish: Finish): Term[] {
  const extras = season.extras.filter(extra => sameSlot(extra, slot) && finish.drivers.includes(extra.driver))
  const amounts = [finish.bonus, ...extras.map(({ points }) => points)].filter(Boolean)
  return amounts.map(points => ({ for: points < 0 ? 'deduction' : 'extra', points }))
}

/** What the rules pay a car in a race that was run. */
function payer(
  season: Season,
  table: Table,
  slot: Slot,
  field: Field,
): (finish: Finish, place: number | null) => Term[] {
  const here = <Some extends Scope>(rules: Some[]): Some[] => rules.filter(rule => inSlot(rule, slot))
  const starters = field.starters.length
  const scales = here(rulesOf(season, 'places', table)).filter(rule => (rule.starters ?? 0) <= starters)
  const bonuses = [...grouped(here(rulesOf(season, 'bonus', table)), rule => rule.for).values()]
  const earners = new Map(bonuses.flat().map(rule => [rule, new Set(earnersOf(rule, field))]))
  const factors = here(rulesOf(season, 'factor', table))
  const level = grouped(field.starters, car => car.position)
  return (finish, place) => {
    const own = <Some extends Scope>(rules: Some[]): Some[] =>
      rules.filter(rule => !rule.class || sameClass(finish.class ?? season.class, rule.class))
    const terms: Term[] = []
    const tied = level.get(finish.position)?.length ?? 1
    if (place) {
      const scale = narrowest(own(scales), rule => rule.starters ?? 0)?.points ?? []
      terms.push({ for: 'place', points: sumOf(scale.slice(place - 1, place - 1 + tied)) / tied, place, starters })
    }
    for (const rule of bonuses.flatMap(rules => narrowest(own(rules)) ?? [])) {
      if (!earners.get(rule)?.has(finish) || (rule.within && (place ?? Infinity) > rule.within)) continue
      const beaten = Math.max(0, starters - (place ?? 0) - tied + 1)
      const points = rule.points * (rule.for === 'rival' ? Math.min(beaten, rule.most ?? beaten) : 1)
      if (points !== 0) terms.push({ for: rule.for, points })
    }
    const factor = own(factors).reduce((product, { times }) => product * times, 1)
    return terms.map(term => ({ ...term, points: sumOf([term.points * factor]) }))
  }
}

/** With the positions that they have among themselves. A dead heat stays one. */
export function amongThemselves<Car extends Pick<Finish, 'position'>>(cars: readonly Car[]): Car[] {
  const positions = cars.flatMap(({ position }) => position ?? []).sort((a, b) => a - b)
  return cars.map(car => ({ ...car, position: car.position && positions.indexOf(car.position) + 1 }))
}

function awardsAmong(season: Season, table: Table, slot: Slot, cars: readonly Finish[]): Award[] {
  const rules = rulesOf(season, 'guests', table).filter(rule => inRound(rule, slot.round))
  const guests = new Map(
    cars.flatMap(car => {
      const rule = rules.find(({ names }) => car.drivers.some(driver => names.includes(driver)))
      return rule ? [[car, rule.passed ?? 'all'] as const] : []
    }),
  )
  const vacated = [...guests].flatMap(([car, passed]) => (passed !== 'none' && car.position) || [])
  const pay = payer(season, table, slot, {
    starters: cars.filter(car => started(car) && (guests.get(car) ?? 'none') === 'none'),
    contenders: cars.filter(car => guests.get(car) !== 'all'),
  })
  const cancelled = cancellationOf(season, slot.round)
  return cars
    .filter(car => !guests.has(car))
    .map(finish => {
      const { position } = finish
      const place = cancelled ? null : position && position - vacated.filter(ahead => ahead < position).length
      const earned: Term[] = cancelled ? [{ for: 'entry', points: cancelled.points ?? 0 }] : pay(finish, place)
      const terms = [...earned, ...givenTo(season, slot, finish)]
      return { finish, place, terms, points: pointsOf(terms) }
    })
}

/** Best first. A car with a guest aboard earns nothing, and is left out. */
export function awardsOf(season: Season, result: RaceResult, table: Table = 'drivers'): Award[] {
  const fields = byClass(season, table)
    ? [...grouped(result.finishes, car => nameKey(car.class ?? '')).values()].map(amongThemselves)
    : [result.finishes]
  return fields.flatMap(cars => awardsAmong(season, table, result, cars)).sort((a, b) => b.points - a.points)
}

/** Whether anything is to be won there. A race whose places pay nothing is not run. */
export function isWorthRunning(season: Season, slot: Slot): boolean {
  const cancelled = cancellationOf(season, slot.round)
  if (cancelled) return !!cancelled.points && slot.kind === 'race' && !slot.number
  const forAll = (rule: Scope): boolean => inSlot(rule, slot) && !rule.tables && !rule.class
  if (rulesOf(season, 'factor').some(rule => forAll(rule) && rule.times === 0)) return false
  const scale = narrowest(rulesOf(season, 'places').filter(forAll), rule => rule.starters ?? 0)
  if (scale) return scale.points.some(points => points > 0)
  return [...rulesOf(season, 'places'), ...rulesOf(season, 'bonus')].some(rule => inSlot(rule, slot))
}
