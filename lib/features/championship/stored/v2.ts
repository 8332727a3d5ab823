/** The championships that were made at the desk, with their regulations as a list of rules. */

export type KindV2 = 'qualifying' | 'sprint' | 'race'
export type TableV2 = 'drivers' | 'entries' | 'teams' | 'makes'
export type FeatV2 = 'pole' | 'fastest_lap' | 'most_laps_led' | 'record' | 'start' | 'finish' | 'retirement' | 'rival'

/** Where a rule holds. Without `in`, that is in main races; without any other, everywhere. */
export interface ScopeV2 {
  readonly in?: readonly KindV2[]
  readonly race?: number
  readonly rounds?: readonly number[]
  readonly class?: string
  readonly tables?: readonly TableV2[]
}

/** lib/features/championship/rules/schema.ts says what each field means. */
export type RuleV2 = ScopeV2 &
  (
    | { readonly rule: 'places'; readonly points: readonly number[]; readonly starters?: number }
    | {
        readonly rule: 'bonus'
        readonly for: FeatV2
        readonly points: number
        readonly within?: number
        readonly most?: number
        readonly under?: number
        readonly once?: boolean
      }
    | { readonly rule: 'factor'; readonly times: number }
    | { readonly rule: 'cancelled'; readonly points?: number }
    | {
        readonly rule: 'drop'
        readonly best?: number
        readonly worst?: number
        readonly of?: 'rounds' | 'races'
        readonly from?: number
        readonly keep?: readonly ('disqualified' | 'last')[]
      }
    | {
        readonly rule: 'ties'
        readonly by: 'places' | 'counted_places' | 'last_race' | 'first_there' | 'nothing'
        readonly depth?: number
      }
    | { readonly rule: 'guests'; readonly names: readonly string[]; readonly passed?: 'all' | 'places' | 'none' }
    | { readonly rule: 'excluded'; readonly names: readonly string[] }
    | { readonly rule: 'cars'; readonly best: number }
    | { readonly rule: 'classified'; readonly percent: number; readonly of?: 'class' | 'overall' }
    | { readonly rule: 'classes' }
    | { readonly rule: 'tables'; readonly show: readonly TableV2[] }
  )

/** A race's place in the season. It holds one result, which is why none can count twice. */
export interface SlotV2 {
  readonly round: number
  readonly kind: KindV2
  /** Which of the round's races it is. The first has none. */
  readonly number?: number
}

export interface RoundV2 {
  readonly round: number
  /** Shown beside its points, and never matched against a session. */
  readonly name?: string
  /** How a session is known to belong to this round. All that are given must hold. */
  readonly event: string | null
  readonly date: string | null
  /** By `race-1`, `sprint-1` and so on, a session's name or id, where the event alone does not tell. */
  readonly sessions: Readonly<Record<string, string>>
  readonly hasSprint: boolean
  /** How many main races it has, where that is not as in the season's other rounds. */
  readonly races?: number
}

/** One car's result. Each of its drivers takes all of its points. */
export interface FinishV2 {
  /** `null` where not classified. Cars in a dead heat have the same. */
  readonly position: number | null
  /** Why it has no position, where that is known. */
  readonly status?: 'retired' | 'not-started' | 'disqualified'
  readonly drivers: readonly string[]
  readonly number?: string
  readonly class?: string
  readonly team: string | null
  readonly make: string | null
  /** Where a result marks nobody, `grid` and `bestLapMs` tell. */
  readonly pole: boolean
  readonly fastestLap: boolean
  readonly record?: boolean
  readonly grid?: number
  readonly bestLapMs?: number
  readonly lapsLed?: number
  /** Points given or taken away for any other reason. */
  readonly bonus: number
}

export interface ResultV2 extends SlotV2 {
  readonly finishes: readonly FinishV2[]
  /** It holds the points of all the round's races together. */
  readonly wholeRound?: boolean
  /** The id of the session from which it was copied. Where that session is at hand, it counts instead. */
  readonly copyOf?: string
  readonly provisional?: boolean
}

export interface DriverV2 {
  readonly name: string
  /** Other spellings, such as the timekeeper's. */
  readonly also: readonly string[]
  readonly number: string | null
  readonly team: string | null
  readonly make: string | null
}

export interface SeasonV2 {
  readonly name: string | null
  /** The one class of a mixed field that this championship is for. */
  readonly class: string | null
  readonly rules: readonly RuleV2[]
  /** How many there will be, where that is known, and how many main races each has. */
  readonly rounds: number | null
  readonly races: number
  /** A session from before the one instant, or from the other on, belongs to another season. */
  readonly startsAt: number | null
  readonly endsAt: number | null
  /** Each meeting at which its class races is a round, but for the sessions that are left out, by their ids. */
  readonly follows: boolean
  readonly leftOut: readonly string[]
  readonly calendar: readonly RoundV2[]
  readonly drivers: readonly DriverV2[]
  readonly results: readonly ResultV2[]
  /** Points given to a driver's car in one race, or taken from it, whatever the result. */
  readonly extras: readonly (SlotV2 & { readonly driver: string; readonly points: number })[]
  /** Who is meant by a name. One that means itself is a newcomer whom the operator has confirmed. */
  readonly aliases: readonly { readonly written: string; readonly driver: string }[]
}

/** An id stays when the name changes, since links hold it. */
export type ChampionshipsV2 = readonly { readonly id: string; readonly season: SeasonV2 }[]
