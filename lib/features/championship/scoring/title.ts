/** Who can still take the title. Each one's best case is scored by the season's own rules. */
import { byClass, rulesOf } from '../rules/rule.js'
import type { Progress } from './drops.js'
import { isWorthRunning } from './points.js'
import {
  bySlot,
  covers,
  type Finish,
  type RaceResult,
  type Season,
  type Slot,
  slotAt,
  slotsOf,
  type Table,
  upTo,
} from './season.js'
import { Ranking, type Score, scoresOf, type Tally } from './tally.js'

export type TitleChance = 'won' | 'possible' | 'lost'

const HOPEFUL = '\0'
const NOBODY: Finish = { position: null, drivers: [], team: null, make: null, pole: false, fastestLap: false, bonus: 0 }

/** Nothing is left where the season does not say how long it is. A qualifying is not waited for once its round has raced. */
export function progressOf(season: Season, results: readonly RaceResult[]): Progress {
  const isOver = (slot: Slot): boolean =>
    results.some(result => covers(result, slot) || (slot.kind === 'qualifying' && result.round === slot.round))
  const slots = upTo(season.rounds ?? 0).flatMap(round => slotsOf(season, round))
  return {
    run: results
      .map(({ round, kind, number }) => slotAt(round, kind, number))
      .filter(slot => isWorthRunning(season, slot)),
    left: slots.filter(slot => !isOver(slot) && isWorthRunning(season, slot)),
  }
}

/** Whether to win with every bonus is the best that can happen, has a limit, and is worth the same to everybody. */
function isForeseeable(season: Season, table: Table): boolean {
  const [scales, bonuses] = [rulesOf(season, 'places', table), rulesOf(season, 'bonus', table)]
  const leastWin = Math.min(...scales.map(({ points }) => points[0] ?? 0))
  return (
    [...scales, ...bonuses, ...rulesOf(season, 'factor', table)].every(rule => !rule.class) &&
    rulesOf(season, 'guests', table).every(rule => !rule.rounds) &&
    scales.every(({ points }) => points.every(each => each >= 0)) &&
    bonuses.every(rule => rule.points >= 0 && (rule.for !== 'rival' || rule.most)) &&
    bonuses.every(rule => rule.for !== 'retirement' || rule.points <= (scales.length > 0 ? leastWin : 0))
  )
}

/** So many cars of one competitor at the head of a field, or of each of as many classes, with every bonus. */
function triumph(cars: number, starters: number, apart: boolean): Finish[] {
  const own = { drivers: [HOPEFUL], team: HOPEFUL, make: HOPEFUL, bestLapMs: 1, lapsLed: 1, record: true }
  const ahead = apart ? 1 : cars
  return upTo(apart ? cars : 1).flatMap(group =>
    upTo(Math.max(ahead, starters)).map(position => ({
      ...NOBODY,
      ...(position <= ahead && { ...own, number: HOPEFUL }),
      ...(apart && cars > 1 && { class: String(group) }),
      position,
      grid: position,
    })),
  )
}

/** The field is of whatever size pays most. */
function bestScores(season: Season, table: Table, left: readonly Slot[], cars: number): Score[] {
  const steps = rulesOf(season, 'places', table).flatMap(({ starters }) => (starters ? [starters - 1, starters] : []))
  const rivals = rulesOf(season, 'bonus', table).map(({ most = 0 }) => most + cars)
  const fields = [...new Set([cars, ...steps, ...rivals])].map(size => triumph(cars, size, byClass(season, table)))
  return left.flatMap(slot => {
    const scores = fields.flatMap(finishes => scoresOf(season, table, [{ ...slot, finishes }]).get(HOPEFUL) ?? [])
    return scores.sort((a, b) => b.points - a.points).slice(0, 1)
  })
}

/**
 * In the order of `tallies`; `null` where the rules do not let it be known. One's best case is the worst of all others:
 * they are disqualified from all that is left, which is never better than to stay away.
 */
export function titleChances(
  season: Season,
  table: Table,
  tallies: readonly Tally[],
  { run, left }: Progress,
): TitleChance[] | null {
  if (season.rounds === null || (left.length > 0 && !isForeseeable(season, table))) return null
  const atEnd = new Ranking(season, table, { run: [...run, ...left].sort(bySlot), left: [] })
  const finished = ({ name, scores }: Tally, more: readonly Score[]): Tally =>
    atEnd.tally(name, [...scores, ...more].sort(bySlot))
  const nothing = left.map(slot => ({
    ...slot,
    points: 0,
    deducted: 0,
    places: [],
    cars: 1,
    disqualified: true,
    terms: [],
  }))
  const [first, second] = tallies.map(tally => finished(tally, nothing)).sort((a, b) => atEnd.compare(a, b))
  const triumphs = new Map<number, Score[]>()
  const canWin = (tally: Tally): boolean => {
    const cars = Math.max(1, ...tally.scores.map(score => score.cars))
    triumphs.set(cars, triumphs.get(cars) ?? bestScores(season, table, left, cars))
    const rival = first?.name === tally.name ? second : first
    return !rival || atEnd.compare(finished(tally, triumphs.get(cars) ?? []), rival) <= 0
  }
  const hopes = tallies.map(canWin)
  const alone = hopes.filter(Boolean).length === 1 && !canWin(atEnd.tally(HOPEFUL, []))
  return hopes.map(hope => (!hope ? 'lost' : left.length === 0 || alone ? 'won' : 'possible'))
}
