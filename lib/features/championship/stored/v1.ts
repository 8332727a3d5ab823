/** The championships that were made at the desk. lib/features/championship/scoring/season.ts says what each field means. */

interface ScaleV1 {
  readonly points: readonly number[]
  readonly pole: number
  readonly fastestLap: number
  readonly fastestLapWithin: number | null
}

interface SlotV1 {
  readonly round: number
  readonly kind: 'sprint' | 'race'
  readonly number?: number
}

interface RulesV1 {
  readonly scales: { readonly race: ScaleV1; readonly sprint: ScaleV1 }
  readonly laterScales?: readonly ScaleV1[]
  readonly bestResults: number | null
  readonly dropsRaces?: boolean
  readonly scoringCars: { readonly teams: number | null; readonly makes: number | null }
  readonly countback: number | null
  readonly guests: readonly string[]
  readonly moveUp: boolean
  readonly classifiedPercent: number | null
  readonly class: string | null
}

interface RoundV1 {
  readonly round: number
  readonly name?: string
  readonly event: string | null
  readonly date: string | null
  readonly sessions: { readonly race: string | null; readonly sprint: string | null }
  readonly hasSprint: boolean
  readonly scale: ScaleV1
  readonly laterRaces?: readonly { readonly session: string | null; readonly scale: ScaleV1 }[]
}

interface SidesV1 {
  readonly team: string | null
  readonly make: string | null
}

interface FinishV1 extends SidesV1 {
  readonly position: number | null
  readonly drivers: readonly string[]
  readonly pole: boolean
  readonly fastestLap: boolean
  readonly bonus: number
}

interface ResultV1 extends SlotV1 {
  readonly finishes: readonly FinishV1[]
  readonly wholeRound?: boolean
  readonly copyOf?: string
  readonly provisional?: boolean
}

interface DriverV1 extends SidesV1 {
  readonly name: string
  readonly also: readonly string[]
  readonly number: string | null
}

export interface SeasonV1 {
  readonly name: string | null
  readonly rules: RulesV1
  readonly rounds: number | null
  readonly startsAt: number | null
  readonly calendar: readonly RoundV1[]
  readonly drivers: readonly DriverV1[]
  readonly results: readonly ResultV1[]
  readonly extras?: readonly (SlotV1 & { readonly driver: string; readonly points: number })[]
  readonly aliases?: readonly { readonly written: string; readonly driver: string }[]
}

/** An id stays when the name changes, since links hold it. */
export type ChampionshipsV1 = readonly { readonly id: string; readonly season: SeasonV1 }[]
