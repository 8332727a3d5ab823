import type { Change } from '../timing/changes/change.js'
import { changeFrom } from '../timing/changes/change.js'
import { asSent } from '../timing/corrections/closed.js'
import type { Kind, Reading, SessionReading } from '../timing/model/reading.js'
import type { Session, Snapshot } from '../timing/model/snapshot.js'
import { hasEnded } from '../timing/rules/ended.js'

/** What the operator knows and the feed may not say. */
export interface Overrides {
  readonly kind?: Kind
  /** An IANA name, for a feed that gives no offset. */
  readonly timezone?: string
  readonly partEntries?: readonly number[]
}

export type Stamp = (reading: Reading, at: number, current: Session) => Reading

/** Writes the settings into each reading before it is logged, so that the fold needs none and all nodes agree. */
export function stamper({ kind, timezone, partEntries }: Overrides): Stamp {
  if (!kind && !timezone && !partEntries?.length) return reading => reading
  const offsetAt = timezone ? zoneOffsets(timezone) : undefined
  return (reading, at, current) => {
    if (!reading.session && !reading.cars) return reading
    const session: SessionReading = {
      ...(offsetAt && { utcOffsetMinutes: offsetAt(at) }),
      ...(reading.session ?? current.coming?.session ?? asSent(current).feed),
      ...(kind && { kind }),
      ...(partEntries?.length && { partEntries }),
    }
    return { ...reading, session }
  }
}

/** A timekeeper goes on sending a session that is over. It keeps the settings that it ran under. */
export function stampedChange(snapshot: Snapshot, reading: Reading, at: number, overrides: Overrides): Change | null {
  const { session } = snapshot
  const changeUnder = (settings: Overrides): Change | null =>
    changeFrom(snapshot, stamper(settings)(reading, at, session), at)
  if (!hasEnded(session, at)) return changeUnder(overrides)
  const { kind, partEntries } = asSent(session).feed
  const own = changeUnder({ kind, partEntries })
  return own?.opens || own?.coming ? changeUnder(overrides) : own
}

const zones: Map<string, (at: number) => number> = new Map()

/** A zone's minutes ahead of UTC at an instant. */
export function zoneOffsets(timeZone: string): (at: number) => number {
  const offsets = zones.get(timeZone) ?? offsetsIn(timeZone)
  zones.set(timeZone, offsets)
  return offsets
}

function offsetsIn(timeZone: string): (at: number) => number {
  let format: Intl.DateTimeFormat
  try {
    format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
  } catch {
    throw new Error(`"${timeZone}" is not a time zone. Give --timezone a name such as Europe/Berlin.`)
  }
  let known = { minute: Number.NaN, offset: 0 }
  return at => {
    const minute = Math.floor(at / 60_000)
    if (minute !== known.minute) {
      const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(at)) ?? []
      known = { minute, offset: (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) }
    }
    return known.offset
  }
}
