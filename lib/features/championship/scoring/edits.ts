/** What the desk does to a season. Each gives a new one. */
import { isDeepStrictEqual } from 'node:util'
import { nameKey } from '../../../base/names.js'
import { sessionOf } from './calendar.js'
import {
  bySlot,
  covers,
  type RaceResult,
  type Round,
  type Rules,
  racesOf,
  roundOf,
  type Scale,
  type Season,
  type Slot,
  slotsOf,
  UNPAID,
} from './season.js'

export function emptySeason(): Season {
  const rules: Rules = {
    scales: { race: UNPAID, sprint: UNPAID },
    bestResults: null,
    scoringCars: { teams: null, makes: null },
    countback: null,
    guests: [],
    moveUp: true,
    classifiedPercent: null,
    class: null,
  }
  return { name: null, rules, rounds: null, startsAt: null, calendar: [], drivers: [], results: [] }
}

export function withRound(season: Season, round: number, changes: Partial<Round>): Season {
  const others = season.calendar.filter(entry => entry.round !== round)
  const calendar = [...others, { ...roundOf(season, round), ...changes }].sort((a, b) => a.round - b.round)
  return { ...season, calendar }
}

/** `null` leaves the race without one. */
export function withSession(season: Season, { round, kind, number = 1 }: Slot, session: string | null): Season {
  const { sessions } = roundOf(season, round)
  if (number === 1) return withRound(season, round, { sessions: { ...sessions, [kind]: session } })
  const races = racesOf(season, round).map((race, index) => (index + 1 === number ? { ...race, session } : race))
  return withRound(season, round, { laterRaces: races.slice(1) })
}

/** They replace what their races held. */
export function withResults(season: Season, results: readonly RaceResult[]): Season {
  const kept = season.results.filter(old => !results.some(result => covers(result, old) || covers(old, result)))
  return { ...season, results: [...kept, ...results].sort(bySlot) }
}

/** The races that hold a result, a session or extra points. */
export function slotsInUse(season: Season): Slot[] {
  const slots = season.calendar.flatMap(({ round }) => slotsOf(season, round))
  return [...season.results, ...(season.extras ?? []), ...slots.filter(slot => sessionOf(season, slot) !== null)]
}

/** What was the season's follows the season, and what was a race's own stays. */
function following(scale: Scale, before: Scale, after: Scale): Scale {
  const part = <Key extends keyof Scale>(key: Key): Scale[Key] =>
    (isDeepStrictEqual(scale[key], before[key]) ? after : scale)[key]
  return {
    points: part('points'),
    pole: part('pole'),
    fastestLap: part('fastestLap'),
    fastestLapWithin: part('fastestLapWithin'),
  }
}

export function usualScale({ scales, laterScales }: Rules, number: number): Scale {
  return laterScales?.[number - 2] ?? scales.race
}

export function withRules(season: Season, rules: Rules): Season {
  const follow = (scale: Scale, number: number): Scale =>
    following(scale, usualScale(season.rules, number), usualScale(rules, number))
  const calendar = season.calendar.map(({ laterRaces, ...round }) => {
    const own = laterRaces?.map((race, index) => ({ ...race, scale: follow(race.scale, index + 2) }))
    const asUsual = own?.length === (season.rules.laterScales?.length ?? 0)
    const usual = (rules.laterScales ?? []).map((scale, index) => own?.[index] ?? { session: null, scale })
    return { ...round, scale: follow(round.scale, 1), laterRaces: asUsual ? usual : own }
  })
  return { ...season, rules, calendar }
}

/** Names that were taken for `written` go with it. */
export function withAlias(season: Season, written: string, driver: string): Season {
  const isWritten = (name: string): boolean => nameKey(name) === nameKey(written)
  const others = (season.aliases ?? []).filter(alias => !isWritten(alias.written))
  const moved = others.map(alias => (isWritten(alias.driver) ? { ...alias, driver } : alias))
  return { ...season, aliases: [...moved, { written, driver }] }
}
