/** A session in format 3: format 2, with what its meeting has given it and the rulings that change that. */
import type * as V1 from './v1.js'
import type * as V2 from './v2.js'

export interface Terms {
  readonly meeting: string
  readonly event?: string
  readonly track?: string
  readonly classifiedPercent?: number
  readonly metres?: number
  readonly records?: readonly { readonly class: string; readonly kind: V1.Kind; readonly ms: number }[]
}

export interface Entrant extends V2.Entrant {
  /** Its place on the published grid. */
  readonly grid?: number
}

export type Entrants = readonly { readonly car: string; readonly entrant: Entrant | null }[]

export type Ruling =
  | Exclude<V2.Ruling, { type: 'classified-share' }>
  | { readonly type: 'classified-share'; readonly percent: number | null }
  | {
      readonly type: 'withhold'
      readonly car: string
      readonly name: string
      readonly as: string
      readonly reason?: string
    }
  | { readonly type: 'count-back'; readonly lap: number }
  | { readonly type: 'dead-heat'; readonly car: string; readonly with: string; readonly reason?: string }
  /** An empty name gives the feed's again. */
  | {
      readonly type: 'file'
      readonly meeting?: string
      readonly event?: string
      readonly track?: string
      readonly date?: string
    }
  | { readonly type: 'entrants'; readonly cars: Entrants }

interface Source {
  readonly id: string
  readonly name: string
}

export interface Making {
  readonly by: 'parts' | 'time' | 'points' | 'best-lap' | 'in-turn' | 'hand'
  readonly from: readonly Source[]
  readonly scale?: readonly number[]
  readonly ties?: Source
  readonly text?: string
}

export interface Made extends Making {
  readonly points: readonly (readonly [key: string, points: number])[]
}

export interface Correction extends Omit<V1.Correction, 'action'> {
  readonly action: V1.Signature & Ruling
}

export interface Session extends Omit<V2.Session, 'entrants' | 'corrections' | 'sent'> {
  /** `null` until it has been given a meeting. */
  readonly terms: Terms | null
  readonly entrants: readonly (readonly [key: string, entrant: Entrant])[]
  /** Only where the desk made it. */
  readonly made?: Made
  readonly corrections: readonly Correction[]
  readonly sent: Session | null
}
