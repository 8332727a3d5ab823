/** A season: its rules, its calendar and the results so far. Plain data, held as it is stored. */
import type { DriverV2, FinishV2, KindV2, ResultV2, RoundV2, SeasonV2, SlotV2, TableV2 } from '../stored/v2.js'

export type Season = SeasonV2
export type Round = RoundV2
export type Slot = SlotV2
export type RaceKind = KindV2
export type RaceResult = ResultV2
export type Finish = FinishV2
export type EnteredDriver = DriverV2
export type Table = TableV2
export type Extra = Season['extras'][number]
export type Alias = Season['aliases'][number]

/** In the order in which a round runs them. */
export const RACE_KINDS: readonly RaceKind[] = ['qualifying', 'sprint', 'race']
export const TABLES: readonly Table[] = ['drivers', 'entries', 'teams', 'makes']
export const MOST_RACES = 9
export const MOST_ROUNDS = 500

export const EMPTY_SEASON: Season = {
  name: null,
  class: null,
  rules: [],
  rounds: null,
  races: 1,
  startsAt: null,
  endsAt: null,
  follows: false,
  leftOut: [],
  calendar: [],
  drivers: [],
  results: [],
  extras: [],
  aliases: [],
}

/** A slot and nothing else, in its one spelling. */
export function slotAt(round: number, kind: RaceKind, number: number = 1): Slot {
  return number > 1 ? { round, kind, number } : { round, kind }
}

/** Tells a slot from the others of its round. */
export function keyInRound({ kind, number = 1 }: Slot): string {
  return `${kind}-${number}`
}

export function slotKey(slot: Slot): string {
  return `${slot.round}-${keyInRound(slot)}`
}

export function sameSlot(a: Slot, b: Slot): boolean {
  return bySlot(a, b) === 0
}

export function bySlot(a: Slot, b: Slot): number {
  return (
    a.round - b.round || RACE_KINDS.indexOf(a.kind) - RACE_KINDS.indexOf(b.kind) || (a.number ?? 1) - (b.number ?? 1)
  )
}

export function covers(result: RaceResult, slot: Slot): boolean {
  return result.wholeRound ? result.round === slot.round : sameSlot(result, slot)
}

type Plan = Pick<Season, 'rules' | 'calendar' | 'races'>

/** The calendar's entry, or what a round is without one. */
export function roundOf({ calendar }: Plan, round: number): Round {
  return (
    calendar.find(entry => entry.round === round) ?? { round, event: null, date: null, sessions: {}, hasSprint: false }
  )
}

/** How many main races a round has. */
export function racesOf(season: Plan, round: number): number {
  return roundOf(season, round).races ?? season.races
}

/** A season has sprints, or scores qualifying, where a rule says what they pay. */
export function hasKind({ rules }: Pick<Season, 'rules'>, kind: RaceKind): boolean {
  return kind === 'race' || rules.some(rule => rule.rule !== 'factor' && rule.in?.includes(kind))
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1)
}

export function slotsOf(season: Plan, round: number): Slot[] {
  return [
    ...(hasKind(season, 'qualifying') ? [slotAt(round, 'qualifying')] : []),
    ...(roundOf(season, round).hasSprint ? [slotAt(round, 'sprint')] : []),
    ...upTo(racesOf(season, round)).map(number => slotAt(round, 'race', number)),
  ]
}

/** For the operator: `round 3`, `round 3, race 2` or `round 3, sprint`. */
export function slotName(season: Plan, { round, kind, number = 1 }: Slot): string {
  if (kind !== 'race') return `round ${round}, ${kind}`
  return number > 1 || racesOf(season, round) > 1 ? `round ${round}, race ${number}` : `round ${round}`
}

/** Those of one key together, in the order in which they came. */
