/** What a championship's page at the desk shows. */

import { printTimeOfDay } from '../../../delivery/render/printing.js'
import { wordsIn } from '../../../delivery/render/words.js'
import type { Desk } from '../../../desk/desk.js'
import { classesOf } from '../../../timing/analysis/result.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { MOST_ROUNDS } from '../files/values.js'
import { printScore, raceLabels, scoreIn } from '../pages/scores.js'
import { sessionOf, slotOf } from '../scoring/calendar.js'
import { slotsInUse } from '../scoring/edits.js'
import { remarksAtDesk } from '../scoring/remarks.js'
import type { Scorer } from '../scoring/scorer.js'
import { covers, racesOf, roundOf, type Season, type Slot, slotKey, slotName, slotsOf } from '../scoring/season.js'
import { printPoints, rulesShown } from './rules-form.js'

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
  return sessionsAt(desk).filter(
    info => info.kind === 'race' && !info.hidden && info.startedAt >= (season.startsAt ?? 0),
  )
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
  return Array.from({ length: Math.min(last, MOST_ROUNDS) }, (_, index) => index + 1)
}

export function slotsOffered(season: Season): Slot[] {
  return roundsUpTo(season.rounds ?? lastRoundOf(season) + SPARE_ROUNDS).flatMap(round => slotsOf(season, round))
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function championshipFacts(desk: Desk, season: Season, scorer: Scorer): object {
  const shown = desk.channel.newest.session
  const { drivers, races, unmatched } = scorer.with(shown)
  const results = scorer.results(shown)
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
    rules: rulesShown(season),
    classes: classesAt(desk),
    remarks: remarksAtDesk(scorer, shown),
    sessions: racesAt(desk, season)
      .filter(info => !slotOf(season, info))
      .map(info => [info.id, printSession(info)]),
    slots: slots.map(choiceOf),
    held: races.map(choiceOf),
    nextSlot: next && slotKey(next),
    rounds: roundsUpTo(season.rounds ?? lastRoundOf(season) + 1).map(round => ({
      round,
      name: roundOf(season, round).name ?? null,
      points: printPoints(racesOf(season, round).map(({ scale }) => scale)),
      races: slotsOf(season, round).map(raceFacts),
    })),
    names: drivers
      .map(({ name }) => name)
      .sort()
      .map(name => [name, name]),
    unmatched,
    aliases: season.aliases?.filter(({ written, driver }) => written !== driver) ?? [],
    extras: season.extras?.map(extra => ({ ...extra, key: slotKey(extra), race: slotName(season, extra) })) ?? [],
    labels: raceLabels(races, t),
    standings: drivers.map(standing => {
      const { position, name, points } = standing
      return { position, name, points, scores: races.map(race => printScore(scoreIn(standing, race), t)) }
    }),
  }
}
