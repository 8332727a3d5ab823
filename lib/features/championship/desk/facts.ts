/** What a championship's page at the desk shows. */

import { printTimeOfDay } from '../../../delivery/render/printing.js'
import { wordsIn } from '../../../delivery/render/words.js'
import type { Desk } from '../../../desk/desk.js'
import { classesOf } from '../../../timing/analysis/result.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { printScore, raceLabels, scoreIn } from '../pages/scores.js'
import { tablesOf } from '../rules/rule.js'
import { couldCount, sessionOf, slotOf } from '../scoring/calendar.js'
import { slotsInUse } from '../scoring/edits.js'
import { remarksAtDesk } from '../scoring/remarks.js'
import type { Scorer } from '../scoring/scorer.js'
import {
  covers,
  MOST_ROUNDS,
  racesOf,
  roundOf,
  type Season,
  type Slot,
  slotKey,
  slotName,
  slotsOf,
  upTo,
} from '../scoring/season.js'
import { ruleForms, seasonShown } from './rules-form.js'

/** How many rounds are offered beyond the last in use, where the season does not say how long it is. */
const SPARE_ROUNDS = 12
/** How many of the latest races are opened to suggest their classes. */
const RECENT_RACES = 8

/** Newest first, the one on show among them. */
function sessionsAt({ channel, archive }: Desk): SessionInfo[] {
  const { info, rows } = channel.newest.session
  const past = archive.list().filter(({ id }) => id !== info.id)
  return [...past, ...(rows.length > 0 ? [info] : [])].reverse()
}

export function racesAt(desk: Desk, season: Season): SessionInfo[] {
  return sessionsAt(desk).filter(info => !info.hidden && couldCount(season, info))
}

export function classesAt(desk: Desk): string[] {
  const recent = desk.archive
    .list()
    .filter(({ kind }) => kind === 'race')
    .slice(-RECENT_RACES)
  const sessions = [desk.channel.newest.session, ...recent.flatMap(({ id }) => desk.archive.session(id) ?? [])]
  return [...new Set(sessions.flatMap(session => classesOf(session)))].sort()
}

function printSession(info: SessionInfo): string {
  const began = `${trackDate(info.startedAt, info.utcOffsetMinutes)} ${printTimeOfDay(info.startedAt, info).slice(0, 5)}`
  return `${info.name ?? 'Race'}, ${began} (${info.hidden ? 'hidden' : info.status})`
}

function lastRoundOf(season: Season): number {
  return Math.max(0, ...[...slotsInUse(season), ...season.calendar].map(({ round }) => round))
}

function roundsUpTo(last: number): number[] {
  return upTo(Math.min(last, MOST_ROUNDS))
}

export function slotsOffered(season: Season): Slot[] {
  return roundsUpTo(season.rounds ?? lastRoundOf(season) + SPARE_ROUNDS).flatMap(round => slotsOf(season, round))
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function championshipFacts(desk: Desk, scorer: Scorer): object {
  const shown = desk.channel.newest.session
  const championship = scorer.with(shown)
  const { drivers, teams, makes, races } = championship
  const { season, results } = scorer.counted(shown)
  const proposals = scorer.proposals(shown)
  const choicesOf = (standings: typeof drivers): string[][] =>
    standings
      .map(({ name }) => name)
      .sort()
      .map(name => [name, name])
  const sessions = sessionsAt(desk)
  const t = wordsIn('en')
  const raceFacts = (slot: Slot): object => {
    const result = results.find(each => covers(each, slot))
    const assigned = sessionOf(season, slot)
    const info = sessions.find(({ id }) => id === (result?.copyOf ?? assigned))
    const entered =
      result && `Entered for ${result.finishes.length} cars${result.wholeRound ? ', as a whole round' : ''}`
    return {
      key: slotKey(slot),
      name: capital(slotName(season, slot)),
      holds:
        (info && (result?.copyOf || !result) ? printSession(info) : entered) ??
        (assigned && `Waiting for "${assigned}"`),
      removable: assigned !== null || season.results.some(each => covers(each, slot)),
    }
  }
  const slots = slotsOffered(season)
  const choiceOf = (slot: Slot): string[] => [slotKey(slot), capital(slotName(season, slot))]
  const latest = results.at(-1)
  const free = slots.filter(slot => !results.some(result => covers(result, slot)))
  const next = free.find(slot => slot.round >= (latest?.round ?? 0)) ?? free[0]
  return {
    name: season.name,
    season: seasonShown(season),
    ...ruleForms(season),
    classes: classesAt(desk),
    remarks: remarksAtDesk(scorer, shown),
    sessions: racesAt(desk, season)
      .filter(info => !slotOf(scorer.season, info))
      .map(info => [info.id, printSession(info)]),
    leftOut: sessions.filter(({ id }) => season.leftOut.includes(id)).map(info => [info.id, printSession(info)]),
    slots: slots.map(choiceOf),
    held: races.map(choiceOf),
    nextSlot: next && slotKey(next),
    rounds: roundsUpTo(season.rounds ?? lastRoundOf(season) + 1).map(round => ({
      round,
      name: roundOf(season, round).name ?? null,
      count: racesOf(season, round),
      hasSprint: roundOf(season, round).hasSprint,
      races: slotsOf(season, round).map(raceFacts),
    })),
    names: choicesOf(drivers),
    sides: choicesOf([...teams, ...makes]),
    proposals,
    unmatched: championship.unmatched.filter(({ name }) => !proposals.some(({ written }) => written === name)),
    aliases: season.aliases.filter(({ written, driver }) => written !== driver),
    extras: season.extras.map(extra => ({ ...extra, key: slotKey(extra), race: slotName(season, extra) })),
    labels: raceLabels(races, t),
    standings: championship[tablesOf(season)[0] ?? 'drivers'].map(standing => {
      const { position, name, points } = standing
      return { position, name, points, scores: races.map(race => printScore(scoreIn(standing, race), t)) }
    }),
  }
}
