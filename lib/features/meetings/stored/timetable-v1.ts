/** A meeting's timetable, format 1. */

export interface ItemV1 {
  /** It stays through edits, and is the item's UID in a calendar. */
  readonly id: string
  /** `2026-05-03T09:30` on the track's clocks, as planned. */
  readonly planned: string
  /** By how many minutes it has been put back since. */
  readonly slip: number
  readonly minutes?: number
  readonly name: string
  readonly group?: string
  /** The operator's word on which session it is, or `null` for none. Without it, the tie is worked out. */
  readonly session?: string | null
}

export interface TimetableV1 {
  /** By their start. */
  readonly items: readonly ItemV1[]
  /** How often it has been edited, and when last. */
  readonly edition: number
  readonly editedAt: number
}
