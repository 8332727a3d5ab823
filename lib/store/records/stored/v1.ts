/** A record in format 1: one whole document, as JSON. Released. */
export interface RecordV1 {
  readonly version: 1
  /** The greater of the previous one plus 1 and the time in milliseconds. */
  readonly revision: number
  /** The version of the content's own format. */
  readonly format: number
  readonly content: unknown
}

/** In format 1 the accounts, in a file of their own or as a record's content, dated each change themselves. */
export interface DatedAccountsV1 {
  readonly accounts: readonly { readonly name: string; readonly changedAt?: number }[]
  readonly removed?: readonly { readonly name: string; readonly changedAt: number }[]
}
