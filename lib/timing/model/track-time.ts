/** Dates and times of day are the track's, whatever the server's zone. An unknown offset means UTC. */

function atTrack(instant: number, utcOffsetMinutes: number | null): string {
  return new Date(instant + (utcOffsetMinutes ?? 0) * 60_000).toISOString()
}

/** `2026-05-03` */
export function trackDate(instant: number, utcOffsetMinutes: number | null): string {
  return atTrack(instant, utcOffsetMinutes).slice(0, 10)
}

/** `14:21:07` */
export function trackTime(instant: number, utcOffsetMinutes: number | null): string {
  return atTrack(instant, utcOffsetMinutes).slice(11, 19)
}

/** A longer pause between two sessions parts two meetings, where nobody has said otherwise. */
export const MEETING_BREAK_MS: number = 2 * 86_400_000

export function sessionDate(info: { readonly startedAt: number; readonly utcOffsetMinutes: number | null }): string {
  return trackDate(info.startedAt, info.utcOffsetMinutes)
}

export function isDay(text: string): boolean {
  return /^(19[7-9]\d|2\d{3})-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text)
}
