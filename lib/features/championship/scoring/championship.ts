/** The tables of a season, from the results that count. */
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { cancellationOf, type Rule, tablesOf } from '../rules/rule.js'
import { slotOf } from './calendar.js'
import { droppable } from './drops.js'
import type { Term } from './points.js'
import type { Counted } from './results.js'
import type { Roll, Stranger } from './roll.js'
import { covers, type RaceResult, roundOf, type Slot, sameSlot, slotAt, type Table } from './season.js'
import { placesIn, Ranking, type Score, scoresOf, withCancellations } from './tally.js'
import { progressOf, type TitleChance, titleChances } from './title.js'

/** What one race paid. A team's cars are added up, with the best of their places. */
export interface RaceScore extends Slot {
  readonly points: number
  readonly place: number | null
  /** All but what was `deducted`, which stays. */
  readonly dropped: boolean
  readonly deducted: number
  readonly disqualified: boolean
  readonly terms: readonly Term[]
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
  /** The key of a driver's row in their latest race on this channel, and the number that they last had. */
  readonly car: string | null
  readonly number: string | null
  readonly points: number
  readonly dropped: number
  readonly wins: number
  /** What the race on the screen pays them, their best place in it, and the places that it gains them here. */
  readonly racePoints: number | null
  readonly racePosition: number | null
  readonly gained: number | null
  readonly title: TitleChance | null
  readonly scores: readonly RaceScore[]
  /** Their points after each round that has a result. */
  readonly totals: readonly number[]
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
  readonly rules: readonly Rule[]
}

function standingsOf(
  { season, labels }: Roll,
  table: Table,
  results: readonly RaceResult[],
  current: Slot | null,
): Standing[] {
  if (!tablesOf(season).includes(table)) return []
  const isEarlier = (slot: Slot): boolean => !current || !sameSlot(slot, current)
  const scores = scoresOf(season, table, results)
  const progress = progressOf(season, results)
  const ranking = new Ranking(season, table, progress)
  const tallies = ranking.rank(scores)
  const earlier = [...(current ? scores : [])].map(([name, own]): [string, Score[]] => [name, own.filter(isEarlier)])
  const before = new Ranking(season, table, progressOf(season, results.filter(isEarlier))).rank(
    new Map(earlier.filter(([, own]) => own.length > 0)),
  )
  const were = new Map(before.map(({ name, position }) => [name, position]))
  const chances = titleChances(season, table, tallies, progress)
  const roundEnds = results.filter(({ round }, at) => results[at + 1]?.round !== round)
  return tallies.map((tally, index) => {
    const { name, position, points, dropped } = tally
    const [was, label] = [were.get(name), labels[table].get(name)]
    const today = tally.scores.find(score => !isEarlier(score))
    return {
      position,
      name,
      displayName: label?.name ?? name,
      colour: label?.colour ?? null,
      car: label?.car ?? null,
      number: label?.number ?? null,
      points,
      dropped: droppable([...dropped]),
      wins: placesIn(tally.scores).filter(place => place === 1).length,
      racePoints: today?.points ?? null,
      racePosition: today?.places[0] ?? null,
      gained: was === undefined ? null : was - position,
      title: chances?.[index] ?? null,
      scores: tally.scores.map(score => {
        const { places, cars: _, ...shown } = score
        return { ...shown, place: places[0] ?? null, dropped: dropped.has(score) }
      }),
      totals: roundEnds.map(slot => ranking.pointsAfter(tally, slot)),
    }
  })
}

/** `shown` is the session on the screen, if it has cars. `after` leaves out the rounds beyond it. */
export function championshipOf(
  { season, results: all, roll }: Counted,
  shown?: SessionInfo,
  after?: number,
): Championship {
  const results = withCancellations(
    season,
    all.filter(({ round }) => round <= (after ?? round)),
  )
  const under = after === undefined ? shown : undefined
  const slot = under ? slotOf(season, under) : null
  const counted = slot && all.find(result => covers(result, slot))
  const outranked = counted?.wholeRound || (counted?.copyOf ?? under?.id) !== under?.id
  const race = under?.status === 'waiting' || outranked ? null : slot
  const isRace = ({ kind, round }: Slot): boolean => kind !== 'qualifying' && !cancellationOf(season, round)
  return {
    name: season.name,
    provisional: results.some(result => result.provisional),
    race,
    raceOutsideCalendar: under?.kind === 'race' && slot === null,
    round: results.at(-1)?.round ?? null,
    rounds: season.rounds,
    racesLeft: season.rounds === null ? null : progressOf(season, results).left.filter(isRace).length,
    races: results.map(({ round, kind, number }) => ({
      ...slotAt(round, kind, number),
      name: roundOf(season, round).name ?? null,
    })),
    drivers: standingsOf(roll, 'drivers', results, race),
    entries: standingsOf(roll, 'entries', results, race),
    teams: standingsOf(roll, 'teams', results, race),
    makes: standingsOf(roll, 'makes', results, race),
    unmatched: after === undefined ? [...roll.strangers.values()] : [],
    rules: season.rules,
  }
}
