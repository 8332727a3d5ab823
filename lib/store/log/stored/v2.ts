/** The log in format 2. Every entry of format 1 is one of these too; a checkpoint now holds facts alone. */
import type { Signature } from '../../session/v1.js'
import type * as V2 from '../../session/v2.js'
import type * as V1 from './v1.js'

export interface Change extends Omit<V1.Change, 'coming' | 'session' | 'cars'> {
  readonly coming?: V2.Coming | null
  readonly session?: V1.Patch<V2.SessionReading>
  readonly cars?: readonly (readonly [key: string, patch: V1.Patch<V2.CarReading>])[]
}

interface Entering {
  readonly type: 'entries'
  readonly cars: readonly { readonly car: string; readonly entrant: V2.Entrant | null }[]
}

export type Entry = V1.Place &
  (
    | { readonly type: 'reading'; readonly change: Change }
    | { readonly type: 'silence' | 'return' }
    | { readonly type: 'action'; readonly action: Signature & (V2.Ruling | V1.OtherDeed | Entering) }
  )

export interface Snapshot extends Omit<V1.Snapshot, 'session' | 'changed'> {
  readonly session: V2.Session
  /** By topic. One that is missing has never changed. */
  readonly changed: Readonly<Record<string, number>>
}

export type SignedEntry = readonly [Entry, V1.Origin]
export type Checkpoint = readonly [Snapshot, readonly V1.Origin[]]
