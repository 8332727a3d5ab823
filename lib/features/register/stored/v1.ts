/**
 * The register of drivers, format 1. Each spelling of a name is a driver by itself, whose id is made of its words.
 * So only what the operator or a licence number says otherwise is stored.
 */

export interface PersonV1 {
  /** For good. */
  readonly id: string
  /** The spelling to show. */
  readonly name?: string
  /** The driver into whom this one was merged. */
  readonly sameAs?: string
  /** The driver whose name is withheld, and whom this one stands in for. */
  readonly standsFor?: string
  /** Never published. */
  readonly licence?: string
  /** Those that the operator has said are other people. */
  readonly apartFrom?: readonly string[]
}

/** In one car at one meeting, a spelling stands for this driver. */
export interface ClaimV1 {
  readonly channel: string
  readonly meeting: string
  readonly number: string
  readonly spelling: string
  readonly person: string
}

export interface RegisterV1 {
  readonly people: readonly PersonV1[]
  readonly claims: readonly ClaimV1[]
}
