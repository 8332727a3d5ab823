/** A record in format 2, as JSON: the file `meeting/NAME.json`, and the same bytes in Redis. */
export interface PartV2 {
  /** The revision that wrote it. */
  readonly at: number
  /** Absent where that removed it. */
  readonly value?: unknown
}

/** An edit at the desk, with what it takes to undo it. */
export interface ChangeV2 {
  readonly id: string
  readonly at: number
  readonly author: string
  readonly what: string
  /** For each part that it wrote: the value before, if any, and a digest of the value after. */
  readonly parts: Readonly<Record<string, { readonly before?: unknown; readonly after: string }>>
}

export interface RecordV2 {
  readonly version: 2
  /** The greater of the previous one plus 1 and the time in milliseconds. */
  readonly revision: number
  /** The version of the content's own format. */
  readonly format: number
  /** The whole content as it was when its format last changed. The parts lie over it. */
  readonly base: { readonly at: number; readonly content: unknown } | null
  /** By `FIELD`, by `FIELD/KEY` for an item of a list, and by `FIELD/` for that list's order. */
  readonly parts: Readonly<Record<string, PartV2>>
  /** The latest, oldest first. */
  readonly changes: readonly ChangeV2[]
}
