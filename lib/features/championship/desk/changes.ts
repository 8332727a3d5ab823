/** The forms of a championship's page. Each takes the season as it is stored, and gives it changed or refuses. */
import { quoted } from '../../../base/fault.js'
import { mentions } from '../../../base/names.js'
import type { Desk } from '../../../desk/desk.js'
import { type Form, WrongField } from '../../../desk/forms.js'
import { type Pasted, readPasted } from '../files/pasted.js'
import { faultOfSlot } from '../files/races.js'
import { slotOf } from '../scoring/calendar.js'
import { slotsInUse, withAlias, withResults, withRound, withSession } from '../scoring/edits.js'
import { Scorer } from '../scoring/scorer.js'
import {
  covers,
  type RaceResult,
  roundOf,
  type Season,
  type Slot,
  sameSlot,
  slotKey,
  slotName,
} from '../scoring/season.js'
import { racesAt, slotsOffered } from './facts.js'
import { amountTyped, withRoundTyped, withRulesTyped } from './rules-form.js'

export type Change = (season: Season, form: Form, desk: Desk) => Season

function resultsNow(season: Season, desk: Desk): RaceResult[] {
  return new Scorer(season, desk.archive).results(desk.channel.newest.session)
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

function driverChosen(results: readonly RaceResult[], form: Form, field: string): string {
  const name = form.line(field)
  const known = results.flatMap(({ finishes }) => finishes.flatMap(({ drivers }) => drivers))
  const driver = known.find(each => each.replace(/\s+/g, ' ').trim() === name)
  if (driver) return driver
  throw new WrongField(field, `${quoted(name)} is not in that result. Choose a driver who took part.`)
}

const assign: Change = (season, form, desk) => {
  const id = form.line('chosen')
  const info = racesAt(desk, season).find(each => each.id === id)
  if (!info) throw new WrongField('chosen', `There is no race ${quoted(id)} to count. Choose one from the list.`)
  const slot = slotChosen(season, form)
  const before = slotOf(season, info)
  if (before && sameSlot(before, slot)) return season
  if (before)
    throw new WrongField('chosen', `That session already counts as ${slotName(season, before)}. Remove it there first.`)
  if (resultsNow(season, desk).some(result => covers(result, slot)))
    throw new WrongField(
      'race',
      `There is already a result for ${slotName(season, slot)}. Remove it first, under Rounds.`,
    )
  return withSession(season, slot, id)
}

const clear: Change = (season, form) => {
  const slot = slotChosen(season, form)
  return { ...withSession(season, slot, null), results: season.results.filter(result => !covers(result, slot)) }
}

const match: Change = (season, form, desk) => {
  const results = resultsNow(season, desk)
  const written = driverChosen(results, form, 'written')
  const driver = form.has('driver') ? driverChosen(results, form, 'driver') : written
  const has = ({ finishes }: RaceResult, name: string): boolean =>
    finishes.some(({ drivers }) => drivers.includes(name))
  const together = written !== driver && results.find(result => has(result, written) && has(result, driver))
  if (!together) return withAlias(season, written, driver)
  throw new WrongField('driver', `${written} and ${driver} are both in ${slotName(season, together)}, so they are two.`)
}

const confirm: Change = (season, _, desk) => {
  const { unmatched } = new Scorer(season, desk.archive).with(desk.channel.newest.session)
  return unmatched.reduce((changed, { name }) => withAlias(changed, name, name), season)
}

const unmatch: Change = (season, form) => {
  const name = form.verbatim('written')
  return { ...season, aliases: season.aliases?.filter(({ written }) => written !== name) }
}

/** It adds to what the driver has there, and 0 takes all of that away. */
const extra: Change = (season, form, desk) => {
  const { round, kind, number } = slotChosen(season, form)
  const slot = { round, kind, number }
  const points = amountTyped(form, 'points')
  const result = resultsNow(season, desk).filter(each => sameSlot(each, slot))
  const driver = points === 0 ? form.verbatim('driver') : driverChosen(result, form, 'driver')
  const { extras = [] } = season
  if (points !== 0) return { ...season, extras: [...extras, { ...slot, driver, points }] }
  const only = form.has('only') ? amountTyped(form, 'only') : undefined
  const own = extras.filter(each => sameSlot(each, slot) && each.driver === driver)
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

export function withPasted(season: Season, { results, names }: Pasted, desk: Desk): Season {
  const atHand = new Set(racesAt(desk, season).map(({ id }) => id))
  const timed = resultsNow(season, desk).find(
    old => atHand.has(old.copyOf ?? '') && results.some(result => covers(result, old)),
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

export const changeRules: Change = (season, form) => keepingAll(season, withRulesTyped(season, form), 'points')

const changeRound: Change = (season, form) => {
  const round = form.whole('round')
  if (!slotsOffered(season).some(slot => slot.round === round))
    throw new WrongField('round', `This championship has no round ${round}.`)
  return keepingAll(season, withRoundTyped(season, round, form), 'points')
}

/** By the last part of the form's path. */
export const CHANGES: Readonly<Record<string, Change>> = {
  rules: changeRules,
  round: changeRound,
  assign,
  clear,
  match,
  confirm,
  unmatch,
  extra,
}
