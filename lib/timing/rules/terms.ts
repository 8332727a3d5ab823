/** What a session's meeting has given it, with the rulings that lie over that. Each wins over the feed. */

import { overlayOf } from '../corrections/overlay.js'
import type { Entrant } from '../model/action.js'
import type { Session, SessionInfo } from '../model/snapshot.js'
import { trackDate } from '../model/track-time.js'

export function termsOf({ terms, corrections, feed }: Session): Pick<SessionInfo, 'meeting' | 'event' | 'track'> {
  const { meeting, event, track } = { ...terms, ...overlayOf(corrections).filed }
  return { meeting: meeting ?? null, event: event || (feed.event ?? null), track: track || (feed.track ?? null) }
}

/** The share of the winner's laps that a car needs to be classified. */
export function shareOf({ corrections, terms, feed }: Session): number | undefined {
  const ruled = overlayOf(corrections).classifiedPercent
  return (ruled === undefined ? terms?.classifiedPercent : ruled) ?? feed.classifiedPercent
}

export function entrantIn({ entrants, corrections }: Session, key: string): Entrant | undefined {
  const ruled = overlayOf(corrections).entrants.get(key)
  if (ruled !== undefined) return ruled ?? undefined
  return Object.hasOwn(entrants, key) ? entrants[key] : undefined
}

/** A corrected date moves the session by whole days, so its times of day stay. */
export function startOfSession({ info, corrections, feed }: Session): Pick<SessionInfo, 'startedAt' | 'movedMs'> {
  const { date } = overlayOf(corrections).filed
  const heardAt = firstHeardAt(info)
  const movedMs = date ? Date.parse(date) - Date.parse(trackDate(heardAt, feed.utcOffsetMinutes ?? null)) : 0
  return { startedAt: heardAt + movedMs, movedMs }
}

export function firstHeardAt({ startedAt, movedMs }: SessionInfo): number {
  return startedAt - movedMs
}
