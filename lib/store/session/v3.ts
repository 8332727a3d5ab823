/** A session in format 3: format 2, with what its meeting has given it and the rulings that change that. */
import type * as V1 from './v1.js'
import type * as V2 from './v2.js'

export interface Terms {
  readonly meeting: string
  readonly event?: string
  readonly track?: string
  readonly classifiedPercent?: number
}

export interface Entrant extends V2.Entrant {
  /** Its place on the published grid. */
  readonly grid?: number
}

export type Entrants = readonly { readonly car: string; readonly entrant: Entrant | null }[]

export type Ruling =
  | V2.Ruling
  /** An empty name gives the feed's again. */
  | {
      readonly type: 'file'
      readonly meeting?: string
      readonly event?: string
      readonly track?: string
      readonly date?: string
    }
  | { readonly type: 'entrants'; readonly cars: Entrants }

export interface Correction extends Omit<V1.Correction, 'action'> {
  readonly action: V1.Signature & Ruling
}

export interface Session extends Omit<V2.Session, 'entrants' | 'corrections' | 'sent'> {
  /** `null` until it has been given a meeting. */
  readonly terms: Terms | null
  readonly entrants: readonly (readonly [key: string, entrant: Entrant])[]
  readonly corrections: readonly Correction[]
  readonly sent: Session | null
}
