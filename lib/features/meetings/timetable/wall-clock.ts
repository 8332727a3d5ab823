/** A timetable is in the time of the track's clocks, written `2026-05-03T09:30`. */

/** The track's minutes ahead of UTC at an instant. */
export type Offsets = (at: number) => number

export const MINUTE_MS = 60_000

function asUtc(time: string): number {
  return Date.parse(`${time}Z`)
}

function written(ms: number): string {
  return new Date(ms).toISOString().slice(0, 16)
}

export function later(time: string, minutes: number): string {
  return written(asUtc(time) + minutes * MINUTE_MS)
}

export function wallClockAt(instant: number, offsets: Offsets): string {
  return written(instant + offsets(instant) * MINUTE_MS)
}

/** The offset is asked for twice, since the first guess may fall on the other side of a change of clocks. */
export function instantOf(time: string, offsets: Offsets): number {
  const guess = asUtc(time) - offsets(asUtc(time)) * MINUTE_MS
  return asUtc(time) - offsets(guess) * MINUTE_MS
}
