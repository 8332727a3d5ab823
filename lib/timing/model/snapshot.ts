/**
 * The race as it stands after one entry of the log. It is immutable plain data,
 * and it shares with its predecessor every object that did not change.
 */

import type { Gps } from '../changes/gps.js'
import type { Entrant, Ruling, Signature, Terms } from './action.js'
import type { Car } from './car.js'
import type { Made } from './making.js'
import type {
  CarState,
  Flag,
  Gap,
  Kind,
  MessageReading,
  SessionReading,
  Split,
  Sport,
  Tyre,
  Weather,
} from './reading.js'

export type { Car } from './car.js'

export type Mark = 'personal' | 'overall'
export type Status = 'waiting' | 'live' | 'provisional' | 'official'

export interface MarkedTime {
  readonly ms: number | null
  readonly mark: Mark | null
}

export interface Row {
  /** Unique in the session: the number, unless that is empty or shared. */
  readonly key: string
  /** Its line in the table, as `classPosition` is in its class. What is published is `placeOf` and `classPlaceOf`. */
  readonly position: number
  readonly number: string
  readonly name: string | null
  readonly shortName: string | null
  /** The short name, where those of the field tell its cars apart. */
  readonly tag: string | null
  readonly drivers: readonly string[]
  readonly team: string | null
  readonly make: string | null
  readonly colour: string | null
  readonly class: string | null
  readonly classPosition: number | null
  readonly state: CarState
  readonly remark: string | null
  /** Whether its place stands. One that is not classified comes after all that are. */
  readonly classified: boolean
  /** Nothing but that it has not taken the flag keeps it from being classified, or would if the race ended now. */
  readonly missedFlag: boolean
  /** Whether the car has crossed the line on the leader's lap. Always true outside a race. */
  readonly onLeadLap: boolean
  /** Less those that the stewards have taken off. */
  readonly laps: number | null
  readonly lapsOff: number
  readonly totalMs: number | null
  /** Time that the stewards or the timekeeper have added. It is in the total and the gaps. */
  readonly addedMs: number | null
  /** Where heats are summed by points. */
  readonly points: number | null
  readonly gap: Gap | null
  readonly interval: Gap | null
  readonly classGap: Gap | null
  readonly classInterval: Gap | null
  /** As many as the session has. */
  readonly sectors: readonly MarkedTime[]
  readonly lastLap: MarkedTime
  readonly bestLap: MarkedTime & { readonly lap: number | null }
  /** Its best lap is the class's quickest, and beats the lap record that stood. */
  readonly record: boolean
  readonly idealLapMs: number | null
  readonly speeds: readonly (number | null)[]
  readonly stops: number | null
  /** Some of them are inferred from lap times. */
  readonly stopsInferred: boolean
  readonly lapsSinceStop: number | null
  /** When it came in, while it is in the pit lane; and the time there at its last stop, where the feed gives it. */
  readonly pitSince: number | null
  readonly pitMs: number | null
  readonly tyre: Tyre | null
  readonly grid: number | null
  /** Places gained since the start; negative where lost. */
  readonly gained: number | null
  readonly partBests: readonly (number | null)[]
  /** The qualifying part in which the car went out. */
  readonly eliminatedIn: number | null
  readonly runMs: number | null
  readonly penaltyMs: number | null
  readonly splits: readonly Split[]
  /** Whether a correction by the operator lies over this row. */
  readonly corrected: boolean
}

export interface Lap {
  readonly lap: number
  /** `null` where the feed gave no time, or nobody heard the crossing. */
  readonly ms: number | null
  readonly totalMs: number | null
  /** Time that the timekeeper added on this lap. It is in the race time from here on, and not in the lap's. */
  readonly addedMs: number | null
  readonly sectors: readonly (number | null)[]
  /**
   * In a race, its rank among the cars that ended this lap, and its time behind the first of them.
   * Otherwise, its place and gap in the table as it ended the lap.
   */
  readonly position: number | null
  readonly gapMs: number | null
  /** When the crossing was heard. */
  readonly at: number | null
  readonly driver: string | null
  readonly compound: string | null
  readonly part: number | null
  /** The car came into the pits on this lap. */
  readonly pitted: boolean
  /** That visit is one of the car's count of stops. Pulling in for good, or waiting under a red flag, is not. */
  readonly stop: boolean
  /** Only the lap times say so. */
  readonly inferred: boolean
  /** The time in the pit lane of the stop that began on this lap, where the feed gives it. */
  readonly pitMs: number | null
  /** Some of the lap ran under a flag other than green. */
  readonly neutralised: boolean
  readonly deleted: boolean
  readonly corrected: boolean
  readonly implausible: boolean
}

/** A value, the instant at which it held, and whether it runs: so a ticking clock makes no version. */
export interface Clock {
  readonly elapsedMs: number | null
  readonly remainingMs: number | null
  readonly running: boolean
  readonly at: number
}

export interface SessionInfo {
  readonly id: string
  readonly name: string | null
  /** Its id. `null` only outside a node, as in `read`. */
  readonly meeting: string | null
  readonly event: string | null
  readonly track: string | null
  readonly sport: Sport
  readonly kind: Kind
  readonly flag: Flag | null
  readonly status: Status
  /** It is past, and the feed never said that it was over. */
  readonly unfinished: boolean
  readonly hidden: boolean
  readonly startedAt: number
  /** How far a corrected date has moved that from when it was first heard. */
  readonly movedMs: number
  readonly utcOffsetMinutes: number | null
  /** The lap that the leader is driving, and the scheduled distance. Races only. */
  readonly lap: number | null
  readonly laps: number | null
  readonly part: number | null
  readonly partEntries: readonly number[]
  /** The last position that goes on to the next qualifying part. */
  readonly cutOff: number | null
  readonly rankedByClass: boolean
  readonly speedTraps: readonly string[]
  /** The ids of the sessions that this one stands for, such as its heats. Whoever counts results asks `partsAmong`. */
  readonly madeFrom: readonly string[]
}

export interface Holder {
  readonly number: string
  readonly name: string | null
}

export interface Bests {
  /** Over all qualifying parts. In a sport without laps, the best result. */
  readonly lap: (Holder & { readonly ms: number; readonly lap: number | null }) | null
  readonly sectors: readonly ((Holder & { readonly ms: number }) | null)[]
  readonly speeds: readonly ((Holder & { readonly kmh: number }) | null)[]
}

export interface Message {
  readonly id: string
  readonly text: string
  /** `HH:MM:SS` at the track. */
  readonly time: string
  readonly lap: number | null
  /** The numbers of the session's cars that it is about. */
  readonly cars: readonly string[]
}

interface Stamp {
  readonly id: string
  readonly at: number
  readonly lap: number | null
}

export interface Post extends Stamp {
  readonly type: 'post'
  readonly text: string
  readonly author: string
  readonly pinned: boolean
  readonly editedAt: number | null
  /** Grows with each edit, so that two editors cannot overwrite each other unawares. */
  readonly revision: number
}

/** What the fold sees for itself. It is kept as facts, so that each language words it. */
export type RaceEvent = Stamp &
  Holder &
  (
    | { readonly type: 'leader' }
    | { readonly type: 'fastest-lap'; readonly ms: number }
    | { readonly type: 'stop'; readonly from: number; readonly to: number }
    /** `stopped` is out on the track, where `stop` is in the pits. */
    | { readonly type: 'retirement' | 'stopped' | 'rejoin' }
  )

export type Report = Post | RaceEvent

/** A lap record is never reported: it is told for as long as the table marks it. */
export type TickerItem = Report | (Stamp & Holder & { readonly type: 'lap-record'; readonly ms: number })

export interface Correction {
  readonly action: Signature & Ruling
  readonly at: number
  readonly undone: { readonly author: string; readonly at: number } | null
  /** When the timekeeper last changed the value that this lies over. */
  readonly contestedAt: number | null
}

/** A value that the operator should look at. */
export type Alert = { readonly id: string; readonly at: number; readonly number: string } & (
  | { readonly type: 'short-time'; readonly ms: number; readonly sector: number | null }
  | { readonly type: 'lap-leap'; readonly from: number; readonly to: number }
)

/** An instant, with the leader's lap and the session's clock where there are any. */
export interface Moment {
  readonly at: number
  readonly lap: number | null
  readonly elapsedMs: number | null
}

/** What is known of the next session while it has no cars. */
export interface Coming {
  readonly session: SessionReading
  readonly messages: readonly MessageReading[]
}

/** What every row depends on besides its own car and place. While it stays the same, so do the rows. */
export interface Frame {
  readonly racing: boolean
  readonly over: boolean
  readonly part: number | null
  readonly sectorCount: number
  /** The best lap of the part, then its best sectors. */
  readonly bestTimes: readonly (number | null)[]
  /** The stewards' grid stands in for the timekeeper's, so a car that is not on it has no place there. */
  readonly gridIsPublished: boolean
  readonly countsStops: boolean
  /** The feed says nothing of the pits, in a race that is long enough for stops. */
  readonly infersStops: boolean
}

/** One session, whole. What is stored of it has types of its own, in lib/store. */
export interface Session {
  readonly info: SessionInfo
  readonly clock: Clock | null
  readonly weather: Weather | null
  readonly rows: readonly Row[]
  readonly cars: readonly Car[]
  readonly bests: Bests
  /** Oldest first, both. */
  readonly messages: readonly Message[]
  readonly ticker: readonly TickerItem[]
  readonly gps: Gps
  /** Each change, oldest first. */
  readonly flags: readonly (Moment & { readonly flag: Flag })[]
  readonly weatherLog: readonly (Moment & { readonly weather: Weather })[]
  /** From its meeting, and by the cars' keys from its entry list and grid. Read both through lib/timing/rules/terms.ts. */
  readonly terms: Terms | null
  readonly entrants: Readonly<Record<string, Entrant>>
  /** `null` for a session that a feed gave. */
  readonly made: Made | null
  /** For the desk, oldest first, both. */
  readonly corrections: readonly Correction[]
  readonly alerts: readonly Alert[]

  // The rest is the fold's own memory.
  /** Posts, and events as they were reported. The ticker is made of them. */
  readonly reports: readonly Report[]
  /** What the timekeeper has sent since the operator closed the session. Read it through `asSent`. */
  readonly sent: Session | null
  /** It is in the archive. */
  readonly past: boolean
  /** When the table was last worked out. */
  readonly updatedAt: number
  readonly feed: SessionReading
  readonly coming: Coming | null
  /** The ids of the latest actions. */
  readonly applied: readonly string[]
  /** The shortest plausible lap time, then the same for each sector. */
  readonly floors: readonly number[]
  readonly sectorCount: number
  /** The chequered flag has been shown, and racing has not resumed since. */
  readonly flagFell: boolean
  readonly frame: Frame | null
  /** The keys in the timekeeper's order, where corrections may have changed it. */
  readonly uncorrected: readonly string[] | null
}

/**
 * What a view can depend on. `banner` is the session's info, clock and weather and the feed's silence;
 * `table` the rows, cars and bests; `order` only who is where, their names and states, and who has the fastest lap;
 * `archive` the past sessions, as far as the log corrects them.
 */
export type Topic = 'banner' | 'table' | 'order' | 'messages' | 'ticker' | 'gps' | 'archive'

export interface Snapshot {
  readonly version: number
  readonly silentSince: number | null
  readonly session: Session
  /** The ids of the latest sessions before this one. */
  readonly earlierIds: readonly string[]
  /** The version at which each topic last changed. */
  readonly changed: Readonly<Record<Topic, number>>
}

export function isOver({ status }: Pick<SessionInfo, 'status'>): boolean {
  return status === 'provisional' || status === 'official'
}
