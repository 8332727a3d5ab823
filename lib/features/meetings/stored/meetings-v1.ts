/** What the operator has said of a channel's meetings, format 1. A meeting that nobody has touched has no line here. */
export interface MeetingV1 {
  /** For good. Sessions name their meeting by it, and its timetable, entries and notices are records under it. */
  readonly id: string
  readonly name?: string
  readonly circuit?: string
  /** `2026-05-02`, on the track's clocks. Without `to`, it goes on until there is a break. */
  readonly from?: string
  readonly to?: string
  /** An IANA name. */
  readonly timezone?: string
  readonly classifiedPercent?: number
  /** It keeps its line, so that its id is not used again. */
  readonly deleted?: true
}
