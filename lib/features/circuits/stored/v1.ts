/** Circuits, format 1. Each name of a track that a session carries is a circuit by itself, until the operator says more. */

export interface CircuitV1 {
  /** For good. */
  readonly id: string
  readonly name: string
  /** What else timekeepers and meetings have called it. */
  readonly otherNames: readonly string[]
  readonly metres?: number
  /** The circuit of which this is a layout. Each layout has its own length and records. */
  readonly layoutOf?: string
  /** Metres to the east and to the north, in the driving direction from the line. */
  readonly outline?: readonly (readonly [number, number])[]
  /** Lap records from before Livetiming. */
  readonly earlier?: readonly EarlierRecordV1[]
}

export interface EarlierRecordV1 {
  readonly class: string | null
  readonly kind: 'race' | 'qualifying'
  readonly ms: number
  readonly driver: string | null
  readonly make: string | null
  /** `1998-05-03`, or `1998` alone. */
  readonly date: string | null
}
