/** A season: its rules, its calendar and the results so far. Plain data. docs/operator/championship.md explains each rule. */

export const RACE_KINDS = ['sprint', 'race'] as const
export type RaceKind = (typeof RACE_KINDS)[number]

/** What one race pays. */
export interface Scale {
  /** From the winner down. */
  readonly points: readonly number[]
  readonly pole: number
  readonly fastestLap: number
  /** The last position that may take the points for the fastest lap. */
  readonly fastestLapWithin: number | null
}

export const UNPAID: Scale = { points: [], pole: 0, fastestLap: 0, fastestLapWithin: null }

/** A round's second or later race. */
export interface LaterRace {
  readonly session: string | null
  readonly scale: Scale
}

export interface Round {
  readonly round: number
  /** Shown beside its points, and never matched against a session. */
  readonly name?: string
  /** How a session is known to belong to this round. All that are given must hold. */
  readonly event: string | null
  readonly date: string | null
  /** The name or id of each of its races' sessions, where the event alone does not tell. */
  readonly sessions: Readonly<Record<RaceKind, string | null>>
  readonly hasSprint: boolean
  /** Of its main race, where that differs from the season's. */
  readonly scale: Scale
  /** Where it has others than the season's. */
  readonly laterRaces?: readonly LaterRace[]
}

export interface Rules {
  readonly scales: Readonly<Record<RaceKind, Scale>>
  /** What the second and later races of each round pay. */
  readonly laterScales?: readonly Scale[]
  /** How many of a driver's rounds count, or with `dropsRaces` how many of their races. */
  readonly bestResults: number | null
  readonly dropsRaces?: boolean
  /** How many cars of a team, and of a make, score in one race. */
  readonly scoringCars: { readonly teams: number | null; readonly makes: number | null }
  /** How many places deep a tie is looked into; `null` for all. */
  readonly countback: number | null
  readonly guests: readonly string[]
  /** Whether those behind a guest take the points of one place higher. */
  readonly moveUp: boolean
  /** The share of the leader's laps that a car needs; without it, any car that has not retired is classified. */
  readonly classifiedPercent: number | null
  /** The one class of a mixed field that this championship is for. */
  readonly class: string | null
}

/** One car's result. Each of its drivers takes all of its points. */
export interface Finish {
  /** `null` where not classified. */
  readonly position: number | null
  readonly drivers: readonly string[]
  readonly team: string | null
  readonly make: string | null
  readonly pole: boolean
  readonly fastestLap: boolean
  /** Points given or taken away for any other reason. */
  readonly bonus: number
}

/** A race's place in the season. It holds one result, which is why none can count twice. */
export interface Slot {
  readonly round: number
  readonly kind: RaceKind
  /** Which of the round's races it is. The first has none. */
  readonly number?: number
}

export interface RaceResult extends Slot {
  readonly finishes: readonly Finish[]
  /** It holds the points of all the round's races together. */
  readonly wholeRound?: boolean
  /** The id of the session from which it was copied. Where that session is at hand, it counts instead. */
  readonly copyOf?: string
  readonly provisional?: boolean
}

/** Points given to a driver's car in one race, or taken from it, whatever the result. */
export interface Extra extends Slot {
  readonly driver: string
  readonly points: number
}

/** Who is meant by a name. One that means itself is a newcomer whom the operator has confirmed. */
export interface Alias {
  readonly written: string
  readonly driver: string
}

export interface EnteredDriver {
  readonly name: string
  /** Other spellings, such as the timekeeper's. */
  readonly also: readonly string[]
  readonly number: string | null
  readonly team: string | null
  readonly make: string | null
}

export interface Season {
  readonly name: string | null
  readonly rules: Rules
  /** How many there will be, where that is known. */
  readonly rounds: number | null
  /** A session from before this instant belongs to another season, whatever its event is called. */
  readonly startsAt: number | null
  readonly calendar: readonly Round[]
  readonly drivers: readonly EnteredDriver[]
  readonly results: readonly RaceResult[]
  readonly extras?: readonly Extra[]
  readonly aliases?: readonly Alias[]
}

export const MOST_RACES = 9

/** A slot and nothing else, in its one spelling. */
export function slotAt(round: number, kind: RaceKind, number: number = 1): Slot {
  return number > 1 ? { round, kind, number } : { round, kind }
}

export function slotKey({ round, kind, number = 1 }: Slot): string {
  return `${round}-${kind}-${number}`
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

type Plan = Pick<Season, 'rules' | 'calendar'>

/** The calendar's entry, or what a round is without one. */
export function roundOf({ rules, calendar }: Plan, round: number): Round {
  const usual = { event: null, date: null, sessions: { race: null, sprint: null }, hasSprint: false }
  return calendar.find(entry => entry.round === round) ?? { round, ...usual, scale: rules.scales.race }
}

/** A round's main races, the first included. */
export function racesOf(season: Plan, round: number): LaterRace[] {
  const { sessions, scale, laterRaces } = roundOf(season, round)
  const later = laterRaces ?? season.rules.laterScales?.map(each => ({ session: null, scale: each })) ?? []
  return [{ session: sessions.race, scale }, ...later]
}

export function slotsOf(season: Plan, round: number): Slot[] {
  const races = racesOf(season, round).map((_, index) => slotAt(round, 'race', index + 1))
  return roundOf(season, round).hasSprint ? [slotAt(round, 'sprint'), ...races] : races
}

/** For the operator: `round 3`, `round 3, race 2` or `round 3, sprint`. */
export function slotName(season: Plan, { round, kind, number = 1 }: Slot): string {
  if (kind === 'sprint') return `round ${round}, sprint`
  return number > 1 || racesOf(season, round).length > 1 ? `round ${round}, race ${number}` : `round ${round}`
}
