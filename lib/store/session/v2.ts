/**
 * A session in format 2: what the timekeeper and the operator said, and when. It holds no row, gap, best or stint.
 * Where a figure does stand here, it is because the moment that showed it has passed, and its comment says so.
 */
import type * as V1 from './v1.js'

export interface CarReading extends V1.CarReading {
  readonly pitMs?: number
}

export interface SessionReading extends V1.SessionReading {
  readonly statesBests?: boolean
  readonly classifiedPercent?: number
}

export interface Coming {
  readonly session: SessionReading
  readonly messages: readonly V1.MessageReading[]
}

type CarRuling =
  | Extract<V1.Ruling, { car: string }>
  | { readonly type: 'add-stop' | 'strike-stop'; readonly lap: number }
  | { readonly type: 'laps-off'; readonly laps: number }
  | { readonly type: 'places-dropped'; readonly places: number }
  | { readonly type: 'did-not-finish' | 'did-not-start' | 'not-classified' }

export type Ruling =
  | Exclude<V1.Ruling, { car: string }>
  | (CarRuling & { readonly car: string; readonly reason?: string })
  | { readonly type: 'classified-share'; readonly percent: number }
  | { readonly type: 'take-feed' }

export interface Correction extends Omit<V1.Correction, 'action'> {
  readonly action: V1.Signature & Ruling
}

export interface Entrant {
  readonly drivers?: readonly string[]
  readonly team?: string
  readonly make?: string
  readonly class?: string
}

export type Report = V1.TickerItem | (V1.Stamp & V1.Holder & { readonly type: 'stopped' | 'rejoin' })

interface Moment {
  readonly at: number
  readonly lap: number | null
  readonly elapsedMs: number | null
}

export type FlagChange = Moment & { readonly flag: V1.Flag }
export type WeatherChange = Moment & { readonly weather: V1.Weather }

/** A crossing of the line. */
export interface Lap {
  readonly lap: number
  readonly ms: number | null
  readonly totalMs: number | null
  readonly sectors: V1.Times
  /** When it was heard; `null` where the car was first met with this lap done. */
  readonly at: number | null
  /** How the table then had the car. In a race they are evidence only where no time tells. */
  readonly shownPlace: number | null
  readonly shownGapMs: number | null
  readonly driver: string | null
  readonly compound: string | null
  readonly part: number | null
  readonly pitted: boolean
  readonly pitMs: number | null
  readonly neutralised: boolean
}

export interface Car {
  readonly key: string
  /** The timekeeper's latest word, and whether they still list the car. */
  readonly reading: CarReading
  readonly listed: boolean
  readonly laps: readonly Lap[]
  /** The lap being driven. */
  readonly lap: {
    readonly passing: { readonly sector: number; readonly at: number } | null
    readonly sectors: V1.Times
    readonly pitted: boolean
    readonly pitMs: number | null
    readonly pitSince: number | null
    readonly neutralised: boolean
  }
  readonly crew: readonly string[]
  readonly grid: number | null
  readonly tookFlag: boolean
  /** Entries to the pit lane that were stops, the lap of the last, and the place from which it was made. */
  readonly stops: { readonly count: number; readonly lastLap: number | null; readonly from: number | null }
  readonly statesBest: boolean
  /** When its best time was first heard, which parts equal times. Without a lap count, it is the only trace of that lap. */
  readonly bestHeard: { readonly ms: number; readonly at: number } | null
  /** The highest reading of each speed trap. */
  readonly topSpeeds: V1.Times
  /** Knock-out qualifying: how the car stood as each part ended, which the feed then wipes. */
  readonly parts: {
    readonly bests: V1.Times
    readonly carried: V1.Times
    readonly out: { readonly part: number; readonly position: number } | null
  }
}

export interface Session {
  readonly id: string
  readonly startedAt: number
  /** When the table last had news, by which a car that never took the flag is known to have stopped. */
  readonly updatedAt: number
  readonly reading: SessionReading
  readonly coming: Coming | null
  readonly flagFell: boolean
  readonly sectorCount: number
  readonly clock: V1.Clock | null
  readonly weather: V1.Weather | null
  readonly cars: readonly Car[]
  /** The cars' keys in the timekeeper's order, which parts equals. */
  readonly order: readonly string[]
  /** The numbers of the cars that were first to each best time and speed, which parts equals too. */
  readonly firsts: {
    readonly lap: string | null
    readonly sectors: readonly (string | null)[]
    readonly speeds: readonly (string | null)[]
  }
  /** As they were when the feed last let them be told. They stand only where it no longer does. */
  readonly lastKnown: { readonly kind: V1.Kind; readonly distance: number | null }
  readonly messages: readonly V1.Message[]
  /** Posts, and what was reported as it happened. */
  readonly reports: readonly Report[]
  readonly flags: readonly FlagChange[]
  readonly weatherLog: readonly WeatherChange[]
  readonly gps: V1.Gps
  readonly entrants: readonly (readonly [key: string, entrant: Entrant])[]
  readonly corrections: readonly Correction[]
  readonly alerts: readonly V1.Alert[]
  /** The ids of the latest actions. */
  readonly applied: readonly string[]
  /** The session as the timekeeper has sent it since the operator closed this one. */
  readonly sent: Session | null
}
