/** The log in format 1. Released: nothing here may change. */
import type * as V1 from '../../session/v1.js'

export type Origin = readonly [writer: string, sequence: number]

/** The fields that changed; `null` where one is no longer given. */
export type Patch<T> = { readonly [Field in keyof T]?: T[Field] | null }

export interface Change {
  readonly opens?: true
  readonly coming?: V1.Session['coming']
  readonly session?: Patch<V1.SessionReading>
  readonly clock?: { readonly elapsedMs?: number; readonly remainingMs?: number; readonly running: boolean }
  readonly cars?: readonly (readonly [key: string, patch: Patch<V1.CarReading>])[]
  readonly gone?: readonly string[]
  readonly messages?: readonly V1.MessageReading[]
  readonly weather?: V1.Weather
  readonly fixes?: readonly V1.Fix[]
}

/** What the desk does besides ruling. */
export type OtherDeed =
  | { readonly type: 'post'; readonly text: string; readonly pinned: boolean }
  | { readonly type: 'edit'; readonly post: string; readonly revision: number; readonly text: string }
  | { readonly type: 'pin'; readonly post: string; readonly pinned: boolean }
  | { readonly type: 'withdraw'; readonly post: string }
  | { readonly type: 'undo'; readonly correction: string }

export interface Place {
  readonly version: number
  readonly previous: number
  readonly at: number
}

export type Entry = Place &
  (
    | { readonly type: 'reading'; readonly change: Change }
    | { readonly type: 'silence' | 'return' }
    | { readonly type: 'action'; readonly action: V1.Signature & (V1.Ruling | OtherDeed) }
  )

export interface Snapshot {
  readonly version: number
  readonly silentSince: number | null
  readonly session: V1.Session
  readonly earlierIds: readonly string[]
  readonly changed: Readonly<Record<'banner' | 'table' | 'order' | 'messages' | 'ticker' | 'gps', number>>
}

export type SignedEntry = readonly [Entry, Origin]
export type Checkpoint = readonly [Snapshot, readonly Origin[]]
