/** Which race of the season a session is. It is never guessed, or a support race could score. */

import { mentions } from '../../../base/names.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { hasKind, keyInRound, type Round, racesOf, roundOf, type Season, type Slot, slotAt, upTo } from './season.js'

const DAY_MS = 86_400_000
/** A round's date is that of its main race, or of the last of several. Its other sessions may be so many days earlier. */
const DAYS_EARLY = 2
/** A day begins first in the easternmost zone. */
const EARLIEST_ZONE_MS = 14 * 3_600_000

export function startOfDay(day: string): number {
  return Date.parse(day) - EARLIEST_ZONE_MS
}

export function endOfDay(day: string): number {
  return startOfDay(day) + DAY_MS
}

/** A season's first and last day, where it has them. */
export function daysOf({ startsAt, endsAt }: Season): { starts: string | null; ends: string | null } {
  const dayAt = (instant: number): string => new Date(instant + EARLIEST_ZONE_MS).toISOString().slice(0, 10)
  return { starts: startsAt === null ? null : dayAt(startsAt), ends: endsAt === null ? null : dayAt(endsAt - 1) }
}

/** The same instant a year on. */
export function yearAfter(instant: number): number {
  const date = new Date(instant + EARLIEST_ZONE_MS)
  return date.setUTCFullYear(date.getUTCFullYear() + 1) - EARLIEST_ZONE_MS
}

/** Whether it is of a kind that the season pays, and falls within the season. */
export function couldCount(season: Season, { kind, startedAt, utcOffsetMinutes }: SessionInfo): boolean {
  if (kind !== 'race' && !(kind === 'qualifying' && hasKind(season, kind))) return false
  if (startedAt < (season.startsAt ?? startedAt)) return false
  if (season.endsAt === null) return true
  if (startedAt > season.endsAt + 2 * DAY_MS) return false
  const day = trackDate(startedAt, utcOffsetMinutes)
  return startOfDay(day) < season.endsAt && endOfDay(day) > (season.startsAt ?? -Infinity)
}

/** The name or id by which the calendar knows a race's session. */
export function sessionOf(season: Season, slot: Slot): string | null {
  return roundOf(season, slot.round).sessions[keyInRound(slot)] ?? null
}

/** A series may call its only race a sprint, so the word counts only where sprints pay differently. */
export function isSprint(season: Season, name: string | null): boolean {
  return hasKind(season, 'sprint') && mentions(name ?? '', 'sprint')
}

function isCalled(season: Season, round: Round, slot: Slot, name: string): boolean {
  const session = sessionOf(season, slot)
  if (session !== null) return mentions(name, session)
  if ((round.event ?? round.date) === null) return false
  if (slot.kind === 'race' && racesOf(season, slot.round) > 1) return mentions(name, `race ${slot.number ?? 1}`)
  return slot.kind === 'qualifying' || isSprint(season, name) === (slot.kind === 'sprint')
}

function fits(season: Season, round: Round, slot: Slot, info: SessionInfo): boolean {
  const { event, date } = round
  if (event !== null && !mentions([info.event, info.track, info.name].join(' '), event)) return false
  if (date !== null) {
    const daysEarly = (Date.parse(date) - Date.parse(trackDate(info.startedAt, info.utcOffsetMinutes))) / DAY_MS
    const onTheDay = slot.kind === 'race' && racesOf(season, slot.round) === 1
    if (daysEarly < 0 || daysEarly > (onTheDay ? 0 : DAYS_EARLY)) return false
  }
  return isCalled(season, round, slot, info.name ?? '')
}

/** Every championship asks this of every session in the archive. Neither a season nor an info ever changes. */
const slots: WeakMap<Season, WeakMap<SessionInfo, Slot | null>> = new WeakMap()

export function slotOf(season: Season, info: SessionInfo): Slot | null {
  return info.hidden ? null : slotIfShown(season, info)
}

/** The slot that it has, or would have if it were not hidden. */
export function slotIfShown(season: Season, info: SessionInfo): Slot | null {
  const known = slots.get(season) ?? new WeakMap<SessionInfo, Slot | null>()
  if (!known.has(info)) slots.set(season, known.set(info, findSlot(season, info)))
  return known.get(info) ?? null
}

/** A session that fits two rounds belongs to neither, until the calendar tells them apart. */
function findSlot(season: Season, info: SessionInfo): Slot | null {
  if (!couldCount(season, info) || season.leftOut.includes(info.id)) return null
  const slotsWhere = (holds: (round: Round, slot: Slot) => boolean): Slot[] =>
    season.calendar.flatMap(round => {
      const races = upTo(racesOf(season, round.round)).map(number => slotAt(round.round, 'race', number))
      const open =
        info.kind === 'race' ? [slotAt(round.round, 'sprint'), ...races] : [slotAt(round.round, 'qualifying')]
      return open.filter(slot => holds(round, slot))
    })
  const [named] = slotsWhere((_, slot) => sessionOf(season, slot) === info.id)
  const [first, ...others] = slotsWhere((round, slot) => fits(season, round, slot, info))
  return (
    named ?? (first && others.every(other => other.round === first.round && other.kind !== first.kind) ? first : null)
  )
}
