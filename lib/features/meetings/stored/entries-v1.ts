/** A meeting's entry list, format 1. */

export interface EntryV1 {
  readonly number: string
  /** The race group, within which a number names one car. */
  readonly group?: string
  readonly drivers: readonly string[]
  readonly team?: string
  readonly make?: string
  readonly class?: string
}

export interface EntryListV1 {
  readonly entries: readonly EntryV1[]
  /** When the list was a channel's, the instant from which it held. It tells which meeting such a list was for. */
  readonly from: number
  /** The headings of the spreadsheet's other columns, whose cells were not kept. */
  readonly unread: readonly string[]
}
