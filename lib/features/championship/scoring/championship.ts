/** The tables of a season, from its recorded results, its archived races and the race on the screen. */
import type { Session } from '../../../timing/model/snapshot.js'
import { slotOf } from './calendar.js'
import { finishesOf } from './classification.js'
import { Roll, type Stranger } from './roll.js'
import {
  bySlot,
  covers,
  type RaceResult,
  roundOf,
  type Season,
  type Slot,
  sameSlot,
  slotAt,
  slotKey,
} from './season.js'
import { compare, droppedAmong, pointsOf, type Score, type Table, type Tally, talliesOf } from './tally.js'
import { racesLeft, type TitleChance, titleChances } from './title.js'

export type Race = Pick<Session, 'info' | 'rows'>

/** What one race paid. A team's cars are added up, with the best of their places. */
export interface RaceScore extends Score {
  readonly dropped: boolean
}

/** A race that has a result, with its round's name. */
export interface HeldRace extends Slot {
  readonly name: string | null
}

export interface Standing {
  /** Shared where the rules cannot part two. */
  readonly position: number
  readonly name: string
  /** As the timekeeper writes it, where that is known. */
  readonly displayName: string
  readonly colour: string | null
  /** The key of a driver's row in their latest race on this channel. */
  readonly car: string | null
  readonly points: number
  readonly dropped: number
  readonly wins: number
  /** What the race on the screen pays them, their best place in it, and the places that it gains them here. */
  readonly racePoints: number | null
  readonly racePosition: number | null
  readonly gained: number | null
  readonly title: TitleChance | null
  readonly scores: readonly RaceScore[]
}

export interface Championship extends Readonly<Record<Table, readonly Standing[]>> {
  readonly name: string | null
  /** Some of the points come from a race that is running, or whose result is not yet official. */
  readonly provisional: boolean
  /** The race on the screen, where it counts. */
  readonly race: Slot | null
  /** A race is on the screen, and the calendar does not say which round it is. */
  readonly raceOutsideCalendar: boolean
  /** The latest round with a result, and how many there are. */
  readonly round: number | null
  readonly rounds: number | null
  readonly racesLeft: number | null
  readonly races: readonly HeldRace[]
  /** Drivers in the feed whom the season does not know. */
  readonly unmatched: readonly Stranger[]
}

function positionsOf(season: Season, tallies: readonly Tally[]): Map<string, number> {
  let position = 0
  return new Map(
    tallies.map((tally, index) => {
      const ahead = tallies[index - 1]
      if (!ahead || compare(ahead, tally, season.rules.countback) !== 0) position = index + 1
      return [tally.name, position]
    }),
  )
}

function raceScoresOf(season: Season, table: Table, scores: readonly Score[]): RaceScore[] {
  const dropped = droppedAmong(season, table, scores)
  const races = new Map<string, RaceScore>()
  for (const score of scores) {
    const cars = [races.get(slotKey(score)) ?? [], score].flat()
    const [place = null] = cars.flatMap(car => car.place ?? []).sort((a, b) => a - b)
    races.set(slotKey(score), { ...score, points: pointsOf(cars), place, dropped: dropped.has(score) })
  }
  return [...races.values()]
}

function standingsOf(
  season: Season,
  table: Table,
  results: RaceResult[],
  current: Slot | null,
  roll: Roll,
): Standing[] {
  const isCurrent = (slot: Slot): boolean => current !== null && sameSlot(slot, current)
  const tallies = talliesOf(season, table, results)
  const positions = positionsOf(season, tallies)
  const earlier = results.filter(result => !isCurrent(result))
  const before = positionsOf(season, current ? talliesOf(season, table, earlier) : [])
  const left = racesLeft(season, results)
  const chances = left && titleChances(season, table, tallies, left)
  return tallies.map(({ name, points, dropped, places, scores }, index) => {
    const position = positions.get(name) ?? 0
    const was = before.get(name)
    const byRace = raceScoresOf(season, table, scores)
    const today = byRace.find(isCurrent)
    return {
      position,
      name,
      displayName: roll.labels[table].get(name)?.name ?? name,
      colour: roll.labels[table].get(name)?.colour ?? null,
      car: roll.labels[table].get(name)?.car ?? null,
      points,
      dropped,
      wins: places.filter(place => place === 1).length,
      racePoints: today?.points ?? null,
      racePosition: today?.place ?? null,
      gained: was === undefined ? null : was - position,
      title: chances?.[index] ?? null,
      scores: byRace,
    }
  })
}

/** The sessions that could give a slot's result, the one that does last: an official one, and of equals the latest. */
export function candidatesBySlot(
  season: Season,
  archived: readonly Race[],
  shown: Race | undefined,
): (Slot & Race)[][] {
  const past = archived
    .filter(race => race.info.id !== shown?.info.id)
    .sort((a, b) => a.info.startedAt - b.info.startedAt)
  const candidates = new Map<string, (Slot & Race)[]>()
  for (const race of shown ? [...past, shown] : past) {
    const slot = race.info.status !== 'waiting' && race.rows.length > 0 && slotOf(season, race.info)
    if (!slot) continue
    // The season's own record of a round gives way only to a race that is running.
    const running = race === shown && race.info.status === 'live' && race.info.flag !== 'chequered'
    const recorded = season.results.find(result => covers(result, slot))
    if (!recorded || (running && !recorded.wholeRound)) {
      const key = slotKey(slot)
      candidates.set(key, [...(candidates.get(key) ?? []), { ...slot, info: race.info, rows: race.rows }])
    }
  }
  const weight = ({ info }: Race): number => (info.status === 'official' ? 2 : Number(!info.unfinished))
  return [...candidates.values()].map(races => races.sort((a, b) => weight(a) - weight(b)))
}

/** The one result of each race so far. Those of sessions name them in `copyOf`. */
export function resultsOf(
  season: Season,
  archived: readonly Race[],
  shown: Race | undefined,
  roll: Roll = new Roll(season),
): RaceResult[] {
  const races = candidatesBySlot(season, archived, shown)
    .flatMap(candidates => candidates.slice(-1))
    .sort(bySlot)
  const timed = races.map(({ info, rows, ...slot }) => {
    const finishes = finishesOf(rows, season.rules, roll)
    return { ...slot, finishes, copyOf: info.id, provisional: info.status !== 'official' }
  })
  return [...season.results.filter(result => !races.some(race => sameSlot(race, result))), ...timed].sort(bySlot)
}

export function championshipOf(season: Season, archived: readonly Race[], shown?: Race): Championship {
  const roll = new Roll(season)
  const results = resultsOf(season, archived, shown, roll)
  const under = shown && shown.info.kind === 'race' && shown.rows.length > 0 ? shown.info : undefined
  const slot = under ? slotOf(season, under) : null
  const counted = slot && results.find(result => covers(result, slot))
  const outranked = counted?.wholeRound || (counted?.copyOf ?? under?.id) !== under?.id
  const race = under?.status === 'waiting' || outranked ? null : slot
  return {
    name: season.name,
    provisional: results.some(result => result.provisional),
    race,
    raceOutsideCalendar: under !== undefined && slot === null,
    round: results.at(-1)?.round ?? null,
    rounds: season.rounds,
    racesLeft: racesLeft(season, results)?.length ?? null,
    races: results.map(({ round, kind, number }) => ({
      ...slotAt(round, kind, number),
      name: roundOf(season, round).name ?? null,
    })),
    drivers: standingsOf(season, 'drivers', results, race, roll),
    teams: standingsOf(season, 'teams', results, race, roll),
    makes: standingsOf(season, 'makes', results, race, roll),
    unmatched: roll.strangers,
  }
}
