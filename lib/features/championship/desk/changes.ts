/** The forms of a championship's page. Each takes the season as it is stored, and gives it changed or refuses. */
import { quoted } from '../../../base/fault.js'
import { mentions } from '../../../base/names.js'
import type { Desk } from '../../../desk/desk.js'
import { type Form, WrongField } from '../../../desk/forms.js'
import { type Pasted, readPasted } from '../files/pasted.js'
import { faultOfSlot } from '../files/races.js'
import { sessionOf, slotOf } from '../scoring/calendar.js'
import { slotsInUse, withAlias, withResults, withRound, withSession } from '../scoring/edits.js'
import type { Counted } from '../scoring/results.js'
import type { Scorer } from '../scoring/scorer.js'
import {
  covers,
  type Finish,
  type RaceResult,
  racesOf,
  roundOf,
  type Season,
  type Slot,
  sameSlot,
  slotAt,
  slotKey,
  slotName,
} from '../scoring/season.js'
import { racesAt, slotsOffered } from './facts.js'
import { amountTyped, withRoundTyped, withRuleTyped, withSeasonTyped } from './rules-form.js'

/** `scorer` is that of the season as it is stored. */
export type Change = (season: Season, form: Form, desk: Desk, scorer: Scorer) => Season

function countedNow(desk: Desk, scorer: Scorer): Counted {
  return scorer.counted(desk.channel.newest.session)
}

function slotChosen(season: Season, form: Form): Slot {
  const key = form.line('race')
  const slot = [...slotsOffered(season), ...season.results].find(each => slotKey(each) === key)
  if (slot) return slot
  throw new WrongField('race', 'This championship has no such race. Choose one from the list.')
}

/** Fewer rounds or races must not lose a result. */
function keepingAll(before: Season, after: Season, field: string): Season {
  const lost = slotsInUse(before).find(slot => faultOfSlot(slot, after, 'desk'))
  if (!lost) return { ...after, calendar: after.calendar.filter(({ round }) => round <= (after.rounds ?? round)) }
  const cause = `That leaves no ${slotName(before, lost)}, which has a result, a session or extra points.`
  throw new WrongField(lost.round > (after.rounds ?? lost.round) ? 'rounds' : field, `${cause} Remove that first.`)
}

function namesOf({ drivers, team, make }: Finish): string[] {
  return [...drivers, team ?? [], make ?? []].flat()
}

function nameChosen(known: readonly string[], form: Form, field: string): string {
  const name = form.line(field)
  const found = known.find(each => each.replace(/\s+/g, ' ').trim() === name)
  if (found) return found
  throw new WrongField(field, `${quoted(name)} is not in that result. Choose a driver who took part.`)
}

/** A session that the championship only follows gives way to one that the operator places. */
const assign: Change = (season, form, desk, scorer) => {
  const id = form.line('chosen')
  const info = racesAt(desk, season).find(each => each.id === id)
  if (!info) throw new WrongField('chosen', `There is no race ${quoted(id)} to count. Choose one from the list.`)
  const slot = slotChosen(countedNow(desk, scorer).season, form)
  if ((info.kind === 'qualifying') !== (slot.kind === 'qualifying'))
    throw new WrongField('race', `That session is a ${info.kind}, so it cannot count as ${slotName(season, slot)}.`)
  const before = slotOf(season, info)
  if (before && sameSlot(before, slot)) return season
  if (before)
    throw new WrongField('chosen', `That session already counts as ${slotName(season, before)}. Remove it there first.`)
  const held = countedNow(desk, scorer).results.find(result => covers(result, slot))
  if (held && held.copyOf !== id && !isFollowed(season, held, desk))
    throw new WrongField(
      'race',
      `There is already a result for ${slotName(season, slot)}. Remove it first, under Rounds.`,
    )
  return withPlaced({ ...season, leftOut: season.leftOut.filter(other => other !== id) }, slot, id)
}

/** Whether a result is that of a session which counts by itself. */
function isFollowed(season: Season, result: RaceResult, desk: Desk): boolean {
  const info = racesAt(desk, season).find(({ id }) => id === result.copyOf)
  return !!info && !slotOf(season, info) && !season.results.some(own => covers(own, result))
}

/** Its round gets the race, if only following had given it one. */
function withPlaced(season: Season, slot: Slot, id: string): Season {
  const { round, kind, number = 1 } = slot
  const room = kind === 'sprint' ? { hasSprint: true } : number > racesOf(season, round) ? { races: number } : {}
  return withSession(withRound(season, round, room), slot, id)
}

/** A session that would count again by itself is left out. */
const clear: Change = (season, form, desk, scorer) => {
  const { season: now } = countedNow(desk, scorer)
  const slot = slotChosen(now, form)
  const session = season.follows ? sessionOf(now, slot) : null
  return {
    ...withSession(season, slot, null),
    results: season.results.filter(result => !covers(result, slot)),
    leftOut: session === null ? season.leftOut : [...season.leftOut, session],
  }
}

const restore: Change = (season, form) => ({
  ...season,
  leftOut: season.leftOut.filter(id => id !== form.line('chosen')),
})

const match: Change = (season, form, desk, scorer) => {
  const { results } = countedNow(desk, scorer)
  const known = [
    ...season.drivers.map(({ name }) => name),
    ...results.flatMap(({ finishes }) => finishes.flatMap(namesOf)),
  ]
  const written = nameChosen(known, form, 'written')
  const driver = form.has('driver') ? nameChosen(known, form, 'driver') : written
  const has = ({ finishes }: RaceResult, name: string): boolean =>
    finishes.some(({ drivers }) => drivers.includes(name))
  // One name in two cars was parted by their numbers, and may yet be one driver's.
  const unnumbered = (name: string): string => name.replace(/ #\S+$/, '')
  const together =
    unnumbered(written) !== unnumbered(driver) && results.find(result => has(result, written) && has(result, driver))
  if (!together) return withAlias(season, written, driver)
  throw new WrongField('driver', `${written} and ${driver} are both in ${slotName(season, together)}, so they are two.`)
}

/** Those for whom a match is proposed are answered one by one. */
const confirm: Change = (season, _, desk, scorer) => {
  const shown = desk.channel.newest.session
  const open = new Set(scorer.proposals(shown).map(({ written }) => written))
  const newcomers = scorer.with(shown).unmatched.filter(({ name }) => !open.has(name))
  return newcomers.reduce((changed, { name }) => withAlias(changed, name, name), season)
}

const unmatch: Change = (season, form) => {
  const name = form.verbatim('written')
  return { ...season, aliases: season.aliases.filter(({ written }) => written !== name) }
}

/** It adds to what the driver has there, and 0 takes all of that away. */
const extra: Change = (season, form, desk, scorer) => {
  const { season: now, results, roll } = countedNow(desk, scorer)
  const { round, kind, number } = slotChosen(now, form)
  const slot = slotAt(round, kind, number)
  const points = amountTyped(form, 'points')
  const result = results.find(each => sameSlot(each, slot))
  const { extras } = season
  if (points !== 0) {
    const driver = nameChosen(result?.finishes.flatMap(({ drivers }) => drivers) ?? [], form, 'driver')
    // The points are for this session, which must then stay in its round.
    const pinned = result?.copyOf && isFollowed(season, result, desk) ? withPlaced(season, slot, result.copyOf) : season
    return { ...pinned, extras: [...extras, { ...slot, driver, points }] }
  }
  const driver = form.verbatim('driver')
  const only = form.has('only') ? amountTyped(form, 'only') : undefined
  const own = extras.filter(
    (each, at) => sameSlot(each, slot) && [each.driver, roll.season.extras[at]?.driver].includes(driver),
  )
  const gone = only === undefined ? own : own.filter(each => each.points === only).slice(0, 1)
  return { ...season, extras: extras.filter(each => !gone.includes(each)) }
}

export function pastedIn(season: Season, form: Form): Pasted {
  const slot = form.has('race') ? slotChosen(season, form) : undefined
  try {
    return readPasted(form.verbatim('pasted'), season, slot)
  } catch (error) {
    throw new WrongField('pasted', (error as Error).message)
  }
}

/** Sessions that count by themselves move on to the rounds after it. */
export function withPasted(season: Season, { results, names }: Pasted, desk: Desk, scorer: Scorer): Season {
  const atHand = new Set(racesAt(desk, season).map(({ id }) => id))
  const timed = countedNow(desk, scorer).results.find(
    old =>
      atHand.has(old.copyOf ?? '') && results.some(result => covers(result, old)) && !isFollowed(season, old, desk),
  )
  if (timed)
    throw new WrongField(
      'pasted',
      `A session counts as ${slotName(season, timed)}. Leave that race out, or remove the session under Rounds.`,
    )
  // Venues are numbered from round 1, so a later part of the season would replace the first.
  for (const [round, name] of names) {
    const known = roundOf(season, round).name
    if (known && !mentions(known, name) && !mentions(name, known))
      throw new WrongField(
        'pasted',
        `Round ${round} is ${known}, not ${name}. Give each heading its round, as R3 ${name}.`,
      )
  }
  const unnamed = [...names].filter(([round]) => !roundOf(season, round).name)
  return unnamed.reduce((named, [round, name]) => withRound(named, round, { name }), withResults(season, results))
}

const changeSeason: Change = (season, form) => keepingAll(season, withSeasonTyped(season, form), 'races')

const changeRule: Change = (season, form) => keepingAll(season, withRuleTyped(season, form), 'rule')

const changeRound: Change = (season, form) => {
  const round = form.whole('round')
  if (!slotsOffered(season).some(slot => slot.round === round))
    throw new WrongField('round', `This championship has no round ${round}.`)
  return keepingAll(season, withRoundTyped(season, round, form), 'races')
}

/** By the last part of the form's path. */
export const CHANGES: Readonly<Record<string, Change>> = {
  season: changeSeason,
  rule: changeRule,
  restore,
  round: changeRound,
  assign,
  clear,
  match,
  confirm,
  unmatch,
  extra,
}
