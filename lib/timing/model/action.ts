/** What the desk can do. `car` is a row's key; `id` makes a repeated action harmless. */
import type { Making } from './making.js'
import type { CarReading, Kind, SessionReading } from './reading.js'

type CarRuling =
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'class'; readonly class: string }
  | { readonly type: 'lap-time'; readonly lap: number; readonly ms: number }
  | { readonly type: 'delete-lap'; readonly lap: number }
  | { readonly type: 'reinstate-lap'; readonly lap: number }
  /** `lap` is the in-lap. */
  | { readonly type: 'add-stop'; readonly lap: number }
  | { readonly type: 'strike-stop'; readonly lap: number }
  | { readonly type: 'position'; readonly position: number }
  | { readonly type: 'penalty'; readonly ms: number }
  | { readonly type: 'laps-off'; readonly laps: number }
  | { readonly type: 'places-dropped'; readonly places: number }
  | { readonly type: 'did-not-finish' }
  | { readonly type: 'did-not-start' }
  | { readonly type: 'not-classified' }
  | { readonly type: 'disqualify' }
  /** One of its drivers is shown under another name, at their request. */
  | { readonly type: 'withhold'; readonly name: string; readonly as: string }
  /** The two share a place, until a later ruling moves either. */
  | { readonly type: 'dead-heat'; readonly with: string }

/** These lie over the feed's state, are listed, and can be undone, but for `take-feed`. */
export type Ruling =
  | (CarRuling & { readonly car: string; readonly reason?: string })
  | { readonly type: 'message'; readonly text: string }
  /** Sets a waiting session going. After any other, it opens a new one. */
  | { readonly type: 'start'; readonly name: string | null }
  | { readonly type: 'end' }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'hide' }
  | { readonly type: 'kind'; readonly kind: Kind }
  | { readonly type: 'official' }
  /** This session's own share of the winner's laps that a car needs to be classified. `null` gives the feed's again. */
  | { readonly type: 'classified-share'; readonly percent: number | null }
  /** Ends a race that was stopped, as if the flag had fallen when the leader ended this lap. */
  | { readonly type: 'count-back'; readonly lap: number }
  /** Takes what the timekeeper has sent since the session was ended or made official. */
  | { readonly type: 'take-feed' }
  /** Another meeting, event, circuit or date. An empty name gives the feed's again. */
  | {
      readonly type: 'file'
      readonly meeting?: string
      readonly event?: string
      readonly track?: string
      readonly date?: string
    }
  /** What the entry list and the grid now say of these cars, in place of what they said while the session ran. */
  | { readonly type: 'entrants'; readonly cars: Filing['cars'] }

/** A post takes the id of the action that wrote it. */
export type Posting =
  | { readonly type: 'post'; readonly text: string; readonly pinned: boolean }
  | { readonly type: 'edit'; readonly post: string; readonly revision: number; readonly text: string }
  | { readonly type: 'pin'; readonly post: string; readonly pinned: boolean }
  | { readonly type: 'withdraw'; readonly post: string }

/** What the entry list says of a car, which only fills what the feed leaves out; and its place on a published grid. */
export interface Entrant {
  readonly drivers?: readonly string[]
  readonly team?: string
  readonly make?: string
  readonly class?: string
  readonly grid?: number
}

/** What a session takes from its meeting. */
/** What is known of the track. */
export interface CircuitTerms {
  readonly metres?: number
  /** The lap records that stood when the session began, each under its class's `classKey`. */
  readonly records?: readonly { readonly class: string; readonly kind: Kind; readonly ms: number }[]
}

export interface Terms extends CircuitTerms {
  readonly meeting: string
  readonly event?: string
  readonly track?: string
  readonly classifiedPercent?: number
}

/** The meeting's paperwork, as it reaches a session that is not over. `null` takes a car's entry away. */
export interface Filing {
  readonly terms?: Terms
  readonly cars: readonly { readonly car: string; readonly entrant: Entrant | null }[]
}

/** No correction: it is neither listed nor undone. */
type Entering = Filing & { readonly type: 'entries' }

/** A result that no feed gave. It opens a past session or, sent again, replaces that one's cars and keeps its rulings. */
export interface Make {
  readonly type: 'make'
  readonly making: Making
  readonly startedAt: number
  readonly reading: Pick<SessionReading, 'name' | 'kind' | 'classifiedPercent' | 'utcOffsetMinutes'>
  readonly cars: readonly MadeCar[]
  readonly filing: Filing
}

export type MadeCar = Pick<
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

export type Deed = Ruling | Posting | Entering | Make | { readonly type: 'undo'; readonly correction: string }

export interface Signature {
  readonly id: string
  readonly author: string
  /** The session's id. */
  readonly session: string
}

export type Action = Signature & Deed
