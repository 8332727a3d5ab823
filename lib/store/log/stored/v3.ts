/** The log in format 3. Every entry of format 2 is one of these too. */

import type { Signature } from '../../session/v1.js'
import type { CarReading, SessionReading } from '../../session/v2.js'
import type * as V3 from '../../session/v3.js'
import type * as V1 from './v1.js'
import type { OtherDeed } from './v1.js'
import type * as V2 from './v2.js'

interface Filing {
  readonly terms?: V3.Terms
  readonly cars: V3.Entrants
}

type MadeCar = Pick<
  CarReading,
  | 'number'
  | 'id'
  | 'position'
  | 'name'
  | 'drivers'
  | 'team'
  | 'make'
  | 'class'
  | 'state'
  | 'remark'
  | 'laps'
  | 'totalMs'
  | 'bestLapMs'
  | 'penaltyMs'
> & { readonly points?: number }

interface Make {
  readonly type: 'make'
  readonly making: V3.Making
  readonly startedAt: number
  readonly reading: Pick<SessionReading, 'name' | 'kind' | 'classifiedPercent' | 'utcOffsetMinutes'>
  readonly cars: readonly MadeCar[]
  readonly filing: Filing
}

type Deed = V3.Ruling | OtherDeed | Make | (Filing & { readonly type: 'entries' })

export type Entry = V1.Place & { readonly filing?: Filing } & (
    | { readonly type: 'reading'; readonly change: V2.Change }
    | { readonly type: 'silence' | 'return' }
    | { readonly type: 'action'; readonly action: Signature & Deed }
  )

export interface Snapshot extends Omit<V2.Snapshot, 'session'> {
  readonly session: V3.Session
}

export type SignedEntry = readonly [Entry, V1.Origin]
export type Checkpoint = readonly [Snapshot, readonly V1.Origin[]]
