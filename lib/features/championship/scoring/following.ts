/** A championship that follows its class: each meeting at which the class races is the next round. */
import { grouped } from '../../../base/grouped.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { partsAmong } from '../../../timing/rules/parts.js'
import { cancellationOf } from '../rules/rule.js'
import { isSprint, sessionOf, slotOf } from './calendar.js'
import { withRound, withSession } from './edits.js'
import { covers, MOST_RACES, MOST_ROUNDS, racesOf, roundOf, type Season, type Slot, slotAt, upTo } from './season.js'

/** Whether the operator has given a round's races to other sessions or results, or has cancelled it. */
function isTaken(season: Season, round: number): boolean {
  const { sessions, event, date } = roundOf(season, round)
  const raced = Object.keys(sessions).some(key => !key.startsWith('qualifying'))
  const recorded = season.results.some(result => result.round === round && result.kind !== 'qualifying')
  return raced || recorded || !!(event ?? date) || !!cancellationOf(season, round)
}

function withRace(season: Season, round: number, { id, name }: SessionInfo): Season {
  const isFree = (slot: Slot): boolean =>
    sessionOf(season, slot) === null && !season.results.some(result => covers(result, slot))
  const sprint = slotAt(round, 'sprint')
  if (isSprint(season, name) && isFree(sprint))
    return withSession(withRound(season, round, { hasSprint: true }), sprint, id)
  const number = upTo(MOST_RACES).find(each => isFree(slotAt(round, 'race', each)))
  if (!number) return season
  const grown = number > racesOf(season, round) ? withRound(season, round, { races: number }) : season
  return withSession(grown, slotAt(round, 'race', number), id)
}

/** A result that the stewards made of other sessions counts in their place, unless one of those has been given a round. */
function wholesOrParts(season: Season, sessions: readonly SessionInfo[]): SessionInfo[] {
  const placed = new Set(sessions.filter(info => slotOf(season, info)).map(({ id }) => id))
  const standing = sessions.filter(({ id, madeFrom }) => placed.has(id) || !madeFrom.some(part => placed.has(part)))
  const parts = partsAmong(standing)
  return standing.filter(({ id }) => placed.has(id) || !parts.has(id))
}

/**
 * The season with those sessions written into its calendar. `sessions` are those that could count and have the class,
 * oldest first. A meeting without a race lends its qualifying to the next, and of a round's qualifyings the last counts.
 */
export function withFollowed(given: Season, sessions: readonly SessionInfo[]): Season {
  const copies = given.results.filter(({ copyOf }) => sessions.some(({ id }) => id === copyOf))
  let season = copies.reduce((pinned, copy) => withSession(pinned, copy, copy.copyOf ?? null), given)
  const fixed = season
  let last = 0
  for (const meeting of grouped(wholesOrParts(fixed, sessions), ({ meeting, id }) => meeting ?? id).values()) {
    const [own] = meeting.flatMap(info => slotOf(fixed, info) ?? []).reverse()
    let round = own?.round ?? last + 1
    while (!own && isTaken(season, round)) round++
    if (round > (season.rounds ?? MOST_ROUNDS)) continue
    const qualifying = slotAt(round, 'qualifying')
    for (const info of meeting.filter(each => !slotOf(fixed, each))) {
      if (info.kind === 'race') season = withRace(season, round, info)
      else if (sessionOf(fixed, qualifying) === null) season = withSession(season, qualifying, info.id)
    }
    const raced = meeting.find(({ kind }) => kind === 'race')
    const name = roundOf(season, round).name ?? raced?.track ?? raced?.event
    if (name) season = withRound(season, round, { name })
    last = Math.max(last, raced ? round : round - 1)
  }
  return season
}
