/** What the desk does to a season. Each gives a new one. */
import { spellingKey } from '../../../base/names.js'
import { sessionOf } from './calendar.js'
import {
  bySlot,
  covers,
  keyInRound,
  type RaceResult,
  type Round,
  roundOf,
  type Season,
  type Slot,
  slotsOf,
} from './season.js'

export function withRound(season: Season, round: number, changes: Partial<Round>): Season {
  const others = season.calendar.filter(entry => entry.round !== round)
  const calendar = [...others, { ...roundOf(season, round), ...changes }].sort((a, b) => a.round - b.round)
  return { ...season, calendar }
}

/** `null` leaves the race without one. */
export function withSession(season: Season, slot: Slot, session: string | null): Season {
  const { [keyInRound(slot)]: _, ...others } = roundOf(season, slot.round).sessions
  return withRound(season, slot.round, {
    sessions: session === null ? others : { ...others, [keyInRound(slot)]: session },
  })
}

/** They replace what their races held. */
export function withResults(season: Season, results: readonly RaceResult[]): Season {
  const kept = season.results.filter(old => !results.some(result => covers(result, old) || covers(old, result)))
  return { ...season, results: [...kept, ...results].sort(bySlot) }
}

/** The races that hold a result, a session or extra points. */
export function slotsInUse(season: Season): Slot[] {
  const slots = season.calendar.flatMap(({ round }) => slotsOf(season, round))
  return [...season.results, ...season.extras, ...slots.filter(slot => sessionOf(season, slot) !== null)]
}

/** Names that were taken for `written` go with it. */
export function withAlias(season: Season, written: string, driver: string): Season {
  const isWritten = (name: string): boolean => spellingKey(name) === spellingKey(written)
  const others = season.aliases.filter(alias => !isWritten(alias.written))
  const moved = others.map(alias => (isWritten(alias.driver) ? { ...alias, driver } : alias))
  return { ...season, aliases: [...moved, { written, driver }] }
}
