/** Which race of the season a session is. It is never guessed, or a support race could score. */

import { mentions } from '../../../base/names.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { type RaceKind, type Round, racesOf, roundOf, type Season, type Slot, slotAt } from './season.js'

const DAY_MS = 86_400_000
/** A round's date is that of its main race, or of the last of several. */
const DAYS_EARLY: Readonly<Record<RaceKind, number>> = { race: 0, sprint: 2 }

/** The name or id by which the calendar knows a race's session. */
export function sessionOf(season: Season, { round, kind, number = 1 }: Slot): string | null {
  return kind === 'sprint'
    ? roundOf(season, round).sessions.sprint
    : (racesOf(season, round)[number - 1]?.session ?? null)
}

function isCalled(season: Season, round: Round, slot: Slot, name: string): boolean {
  const session = sessionOf(season, slot)
  if (session !== null) return mentions(name, session)
  if ((round.event ?? round.date) === null) return false
  if (slot.kind === 'race' && racesOf(season, slot.round).length > 1) return mentions(name, `race ${slot.number ?? 1}`)
  // A series may call its only race a sprint, so the word counts only where sprints pay differently.
  const sprint = season.rules.scales.sprint.points.length > 0 && mentions(name, 'sprint')
  return sprint === (slot.kind === 'sprint')
}

function fits(season: Season, round: Round, slot: Slot, info: SessionInfo): boolean {
  const { event, date } = round
  if (event !== null && !mentions([info.event, info.track, info.name].join(' '), event)) return false
  if (date !== null) {
    const daysEarly = (Date.parse(date) - Date.parse(trackDate(info.startedAt, info.utcOffsetMinutes))) / DAY_MS
    if (daysEarly < 0 || daysEarly > DAYS_EARLY[racesOf(season, slot.round).length > 1 ? 'sprint' : slot.kind])
      return false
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
  if (info.kind !== 'race') return null
  const known = slots.get(season) ?? new WeakMap<SessionInfo, Slot | null>()
  if (!known.has(info)) slots.set(season, known.set(info, findSlot(season, info)))
  return known.get(info) ?? null
}

/** A session that fits two rounds belongs to neither, until the calendar tells them apart. */
function findSlot(season: Season, info: SessionInfo): Slot | null {
  if (info.startedAt < (season.startsAt ?? info.startedAt)) return null
  const slotsWhere = (holds: (round: Round, slot: Slot) => boolean): Slot[] =>
    season.calendar.flatMap(round => {
      const races = racesOf(season, round.round).map((_, index) => slotAt(round.round, 'race', index + 1))
      return [slotAt(round.round, 'sprint'), ...races].filter(slot => holds(round, slot))
    })
  const [named] = slotsWhere((_, slot) => sessionOf(season, slot) === info.id)
  const [first, ...others] = slotsWhere((round, slot) => fits(season, round, slot, info))
  return (
    named ?? (first && others.every(other => other.round === first.round && other.kind !== first.kind) ? first : null)
  )
}
