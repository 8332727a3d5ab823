/** A session in format 1, which held the figures beside the facts. Released: nothing here may change. */

export type Times = readonly (number | null)[]

export interface Gap {
  readonly ms: number | null
  readonly laps: number
}

export interface Tyre {
  readonly compound: string
  readonly age?: number
}

export interface Split {
  readonly control: string
  readonly ms: number | null
}

export type Kind = 'race' | 'practice' | 'qualifying' | 'warmup'
export type Flag = 'green' | 'yellow' | 'safety-car' | 'virtual-safety-car' | 'full-course-yellow' | 'red' | 'chequered'
export type CarState = 'running' | 'pit' | 'stopped' | 'retired' | 'finished' | 'disqualified' | 'not-started'

export interface CarReading {
  readonly number: string
  readonly id?: string
  readonly position?: number
  readonly name?: string
  readonly shortName?: string
  readonly drivers?: readonly string[]
  readonly team?: string
  readonly make?: string
  readonly colour?: string
  readonly class?: string
  readonly state?: CarState
  readonly remark?: string
  readonly grid?: number
  readonly laps?: number
  readonly totalMs?: number
  readonly lastLapMs?: number
  readonly bestLapMs?: number
  readonly bestLapNumber?: number
  readonly sectors?: Times
  readonly bestSectors?: Times
  readonly speeds?: Times
  readonly stops?: number
  readonly lastStopLap?: number
  readonly tyre?: Tyre
  readonly gap?: Gap
  readonly interval?: Gap
  readonly partBests?: Times
  readonly eliminated?: boolean
  readonly runMs?: number
  readonly penaltyMs?: number
  readonly splits?: readonly Split[]
}

export interface SessionReading {
  readonly key?: string
  readonly name?: string
  readonly event?: string
  readonly track?: string
  readonly sport?: string
  readonly kind?: Kind
  readonly flag?: Flag
  readonly phase?: 'waiting' | 'live' | 'finished'
  readonly laps?: number
  readonly lapsToGo?: number
  readonly part?: number
  readonly partEntries?: readonly number[]
  readonly rankedByClass?: boolean
  readonly speedTraps?: readonly string[]
  readonly utcOffsetMinutes?: number
}

export interface MessageReading {
  readonly id: string
  readonly text: string
  readonly time?: string
  readonly lap?: number
  readonly cars?: readonly string[]
}

export interface Weather {
  readonly airC?: number
  readonly trackC?: number
  readonly humidityPercent?: number
  readonly pressureHpa?: number
  readonly windMetresPerSecond?: number
  readonly windDegrees?: number
  readonly raining?: boolean
}

export interface Fix {
  readonly number: string
  readonly x: number
  readonly y: number
}

type Trace = readonly (readonly [x: number, y: number, ms: number])[]

export interface Gps {
  readonly sightings: readonly (Fix & { readonly at: number })[]
  readonly scouts: readonly {
    readonly number: string
    readonly laps: number
    readonly since: number | null
    readonly trace: Trace
  }[]
  readonly lap: Trace | null
}

export interface Clock {
  readonly elapsedMs: number | null
  readonly remainingMs: number | null
  readonly running: boolean
  readonly at: number
}

export interface Signature {
  readonly id: string
  readonly author: string
  readonly session: string
}

export type Ruling =
  | { readonly type: 'name'; readonly car: string; readonly name: string }
  | { readonly type: 'class'; readonly car: string; readonly class: string }
  | { readonly type: 'lap-time'; readonly car: string; readonly lap: number; readonly ms: number }
  | { readonly type: 'delete-lap' | 'reinstate-lap'; readonly car: string; readonly lap: number }
  | { readonly type: 'position'; readonly car: string; readonly position: number }
  | { readonly type: 'penalty'; readonly car: string; readonly ms: number }
  | { readonly type: 'disqualify'; readonly car: string }
  | { readonly type: 'message'; readonly text: string }
  | { readonly type: 'start'; readonly name: string | null }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'kind'; readonly kind: Kind }
  | { readonly type: 'end' | 'hide' | 'official' }

export interface Correction {
  readonly action: Signature & Ruling
  readonly at: number
  readonly undone: { readonly author: string; readonly at: number } | null
  readonly contestedAt: number | null
}

export interface Message {
  readonly id: string
  readonly text: string
  readonly time: string
  readonly lap: number | null
  readonly cars: readonly string[]
}

export interface Holder {
  readonly number: string
  readonly name: string | null
}

export interface Stamp {
  readonly id: string
  readonly at: number
  readonly lap: number | null
}

export type TickerItem = Stamp &
  (
    | {
        readonly type: 'post'
        readonly text: string
        readonly author: string
        readonly pinned: boolean
        readonly editedAt: number | null
        readonly revision: number
      }
    | (Holder & { readonly type: 'leader' | 'retirement' })
    | (Holder & { readonly type: 'fastest-lap'; readonly ms: number })
    | (Holder & { readonly type: 'stop'; readonly from: number; readonly to: number })
  )

export type Alert = { readonly id: string; readonly at: number; readonly number: string } & (
  | { readonly type: 'short-time'; readonly ms: number; readonly sector: number | null }
  | { readonly type: 'lap-leap'; readonly from: number; readonly to: number }
)

export interface Lap {
  readonly lap: number
  readonly ms: number | null
  readonly totalMs: number | null
  readonly sectors: Times
  readonly position: number | null
  readonly gapMs: number | null
  readonly at: number | null
  readonly driver: string | null
  readonly compound: string | null
  readonly part: number | null
  readonly pitted: boolean
  readonly neutralised: boolean
}

export interface Car {
  readonly key: string
  readonly passing: { readonly sector: number; readonly at: number } | null
  readonly feed: CarReading
  readonly listed: boolean
  readonly history: readonly Lap[]
  readonly crew: readonly string[]
  readonly grid: number | null
  readonly tookFlag: boolean
  readonly sectors: Times
  readonly pitted: boolean
  readonly neutralised: boolean
  readonly stops: number
  readonly lastStopLap: number | null
  readonly stoppedFrom: number | null
  readonly statesBest: boolean
  readonly claims: Times
  readonly best: { readonly ms: number; readonly lap: number | null; readonly at: number } | null
  readonly bestSectors: Times
  readonly bestSpeeds: Times
  readonly partBests: Times
  readonly carried: Times
  readonly out: { readonly part: number; readonly position: number } | null
}

interface MarkedTime {
  readonly ms: number | null
  readonly mark: 'personal' | 'overall' | null
}

export interface Row extends Holder {
  readonly key: string
  readonly position: number
  readonly shortName: string | null
  readonly drivers: readonly string[]
  readonly team: string | null
  readonly make: string | null
  readonly colour: string | null
  readonly class: string | null
  readonly classPosition: number | null
  readonly state: CarState
  readonly remark: string | null
  readonly onLeadLap: boolean
  readonly laps: number | null
  readonly totalMs: number | null
  readonly gap: Gap | null
  readonly interval: Gap | null
  readonly classGap: Gap | null
  readonly classInterval: Gap | null
  readonly sectors: readonly MarkedTime[]
  readonly lastLap: MarkedTime
  readonly bestLap: MarkedTime & { readonly lap: number | null }
  readonly idealLapMs: number | null
  readonly speeds: Times
  readonly stops: number | null
  readonly lapsSinceStop: number | null
  readonly tyre: Tyre | null
  readonly grid: number | null
  readonly gained: number | null
  readonly partBests: Times
  readonly eliminatedIn: number | null
  readonly runMs: number | null
  readonly penaltyMs: number | null
  readonly splits: readonly Split[]
  readonly corrected: boolean
}

export interface Info {
  readonly id: string
  readonly name: string | null
  readonly event: string | null
  readonly track: string | null
  readonly sport: string
  readonly kind: Kind
  readonly flag: Flag | null
  readonly status: 'waiting' | 'live' | 'provisional' | 'official'
  readonly hidden: boolean
  readonly startedAt: number
  readonly utcOffsetMinutes: number | null
  readonly lap: number | null
  readonly laps: number | null
  readonly part: number | null
  readonly partEntries: readonly number[]
  readonly cutOff: number | null
  readonly rankedByClass: boolean
  readonly speedTraps: readonly string[]
}

export interface Session {
  readonly info: Info
  readonly clock: Clock | null
  readonly weather: Weather | null
  readonly rows: readonly Row[]
  readonly cars: readonly Car[]
  readonly bests: {
    readonly lap: (Holder & { readonly ms: number; readonly lap: number | null }) | null
    readonly sectors: readonly ((Holder & { readonly ms: number }) | null)[]
    readonly speeds: readonly ((Holder & { readonly kmh: number }) | null)[]
  }
  readonly messages: readonly Message[]
  readonly ticker: readonly TickerItem[]
  readonly gps: Gps
  readonly corrections: readonly Correction[]
  readonly alerts: readonly Alert[]
  readonly feed: SessionReading
  readonly coming: { readonly session: SessionReading; readonly messages: readonly MessageReading[] } | null
  readonly applied: readonly string[]
  readonly floors: readonly number[]
  readonly sectorCount: number
  readonly flagFell: boolean
  readonly frame: {
    readonly racing: boolean
    readonly part: number | null
    readonly sectorCount: number
    readonly bestTimes: Times
    readonly countsStops: boolean
  } | null
  readonly uncorrected: readonly string[] | null
}
