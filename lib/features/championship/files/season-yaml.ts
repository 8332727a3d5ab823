/** A season file's rules, calendar and entry list. docs/operator/championship.md describes it. */

import { Spellings } from '../../../base/names.js'
import { Setting } from '../../../feeds/mapping/setting.js'
import { count, text, truth } from '../../../feeds/mapping/values.js'
import type { Rule } from '../rules/rule.js'
import { fieldsOf, MOST_RULES, RULE_NAMES, readRule } from '../rules/schema.js'
import { endOfDay, startOfDay, yearAfter } from '../scoring/calendar.js'
import {
  type Alias,
  type EnteredDriver,
  type Extra,
  hasKind,
  MOST_RACES,
  type Round,
  type Season,
} from '../scoring/season.js'
import { SEASON_FORMAT } from '../stored/format.js'
import { type Group, itemsOf, needed, positive, read, SLOT_KEYS, slotIn } from './settings.js'
import { countingRules, laterRacesOf, rulesOfScale, SCALE_KEYS, sectionOf } from './short-rules.js'
import { date, fraction, roundNumber } from './values.js'

/** Both are by the version that brought each key. */
const KEYS = [
  [
    ...['version', 'name', ...SCALE_KEYS, 'sprint', 'best_results', 'cars_per_team', 'cars_per_make', 'countback'],
    ...['guests', 'move_up', 'classified_percent', 'class', 'rounds', 'starts', 'calendar', 'drivers', 'results'],
  ],
  ['later_races', 'best_of', 'aliases', 'extras'],
  ['rules', 'races', 'ends', 'follow', 'left_out'],
]
const ROUND_KEYS = [
  ['round', 'event', 'date', 'session', 'sprint', 'factor', ...SCALE_KEYS],
  ['name', 'later_races'],
  ['qualifying'],
]
const DRIVER_KEYS = ['name', 'also', 'number', 'team', 'make']

export interface SeasonYaml {
  readonly season: Omit<Season, 'results'>
  /** Each holds a CSV file's path. */
  readonly resultFiles: readonly Setting[]
  /** Each holds a race's result. */
  readonly writtenResults: readonly Setting[]
  readonly version: number
  /** The entry list, under all their spellings. */
  readonly drivers: Spellings
}

/** An earlier release then says that it is too old, and not that the file is wrong. */
function checkNewer(setting: Setting | undefined, since: number, version: number): void {
  if (version < since) setting?.refuse(`this is of version ${since}. Begin the file with "version: ${since}"`)
}

function groupOf(setting: Setting, keys: readonly (readonly string[])[], version: number): Group {
  const group = setting.group(keys.flat())
  for (const [key, value] of group) checkNewer(value, keys.findIndex(known => known.includes(key)) + 1, version)
  return group
}

function ruleOf(item: Setting): Rule {
  const stated = item.entries().find(([key]) => key.toLowerCase() === 'rule')?.[1] ?? item.refuse('"rule" is missing')
  const name =
    RULE_NAMES.find(known => known === stated.text().toLowerCase()) ??
    stated.refuse(`there is no rule "${stated.text()}". Use one of ${RULE_NAMES.join(', ')}`)
  const group = item.group(['rule', ...fieldsOf(name).map(([key]) => key)])
  return readRule(
    name,
    key =>
      itemsOf(group.get(key))
        .map(each => each.text())
        .join('; '),
    (cause, key) => (group.get(key ?? '') ?? item).refuse(cause),
  )
}

/** What a round pays otherwise than the season is added to `rules`. */
function calendarOf(
  setting: Setting | undefined,
  rules: Rule[],
  season: Pick<Season, 'rounds' | 'races'>,
  version: number,
): Round[] {
  const calendar: Round[] = []
  for (const item of itemsOf(setting)) {
    const group = item.isGroup ? groupOf(item, ROUND_KEYS, version) : new Map([['event', item]])
    const round = read(group.get('round'), roundNumber) ?? (calendar.at(-1)?.round ?? 0) + 1
    if (calendar.some(other => other.round === round)) item.refuse(`round ${round} is given twice`)
    if (round > (season.rounds ?? round))
      item.refuse(`there is no round ${round} in a season of ${season.rounds}. Raise "rounds"`)
    const sprint = read(group.get('sprint'), text)
    const held = sprint === null ? false : truth.read(sprint)
    if (held !== false && !hasKind({ rules }, 'sprint')) {
      item.refuse('the season does not say what a sprint pays. Add a line such as "sprint: [3, 2, 1]"')
    }
    const name = read(group.get('name'), text)
    const later = laterRacesOf(group.get('later_races'), ['session', 'factor', ...SCALE_KEYS])
    const races = [group, ...(later ?? [])]
    const several = (later ? races.length : season.races) > 1
    for (const [at, race] of races.entries())
      rules.push(...rulesOfScale(race, { ...(several && { race: at + 1 }), rounds: [round] }, rules))
    const sessions = [
      ['qualifying-1', read(group.get('qualifying'), text)],
      ['sprint-1', held === undefined ? sprint : null],
      ...races.map((race, at) => [`race-${at + 1}`, read(race.get('session'), text)]),
    ]
    calendar.push({
      round,
      ...(name && { name }),
      ...(later && { races: races.length }),
      event: read(group.get('event'), text),
      date: read(group.get('date'), date),
      sessions: Object.fromEntries(sessions.filter(([, session]) => session !== null)),
      hasSprint: held !== false,
    })
  }
  return calendar
}

function spanOf(top: Group): Pick<Season, 'startsAt' | 'endsAt' | 'follows'> {
  const [starts, ends] = [read(top.get('starts'), date), read(top.get('ends'), date)]
  const follows = read(top.get('follow'), truth) ?? false
  if (follows && !starts) top.get('follow')?.refuse('give the first day of the season too, as "starts: 2026-01-01"')
  if (starts && ends && ends < starts) top.get('ends')?.refuse('the season would end before it starts')
  const startsAt = starts ? startOfDay(starts) : null
  return { startsAt, endsAt: ends ? endOfDay(ends) : follows && startsAt ? yearAfter(startsAt) : null, follows }
}

function driverOf(item: Setting, drivers: Spellings): EnteredDriver {
  const group = item.isGroup ? item.group(DRIVER_KEYS) : new Map([['name', item]])
  const [name, number, team, make] = ['name', 'number', 'team', 'make'].map(key => read(group.get(key), text))
  if (!name) return item.refuse('"name" is missing')
  if (drivers.find(name) !== undefined) item.refuse(`"${name}" is given twice`)
  const also = itemsOf(group.get('also')).map(spelling => spelling.text())
  for (const spelling of [name, ...also]) {
    if (drivers.add(spelling, name) !== name) item.refuse(`"${spelling}" stands for two drivers`)
  }
  return { name, also, number: number ?? null, team: team ?? null, make: make ?? null }
}

function aliasOf(item: Setting): Alias {
  const group = item.group(['written', 'driver'])
  return { written: needed(item, group, 'written', text), driver: needed(item, group, 'driver', text) }
}

function extraOf(item: Setting, drivers: Spellings): Extra {
  const group = item.group([...SLOT_KEYS, 'driver', 'points'])
  const driver = drivers.add(needed(item, group, 'driver', text))
  return { ...slotIn(item, group), driver, points: needed(item, group, 'points', fraction) }
}

/** Throws an Error that names the line and the key of the first thing wrong. */
export function parseSeason(yaml: string, fileName: string): SeasonYaml {
  const file: Setting = Setting.parse(yaml, fileName)
  // A newer file may have keys that we do not know, so its version is looked at first.
  const stated = file.entries().find(([key]) => key.toLowerCase() === 'version')?.[1]
  if (read(stated, count)) stated?.checkVersion(SEASON_FORMAT)
  const version = read(stated, count) || 1
  const top = groupOf(file, KEYS, version)
  const writtenResults = itemsOf(top.get('results')).filter(item => item.isGroup)
  checkNewer(writtenResults[0], 2, version)
  const rules = rulesOfScale(top, {}, [])
  const [later = [], sprint] = [laterRacesOf(top.get('later_races'), SCALE_KEYS), top.get('sprint')]
  for (const [at, race] of later.entries()) rules.push(...rulesOfScale(race, { race: at + 2 }, rules))
  if (sprint) rules.push(...rulesOfScale(sectionOf(sprint, SCALE_KEYS), { in: ['sprint'] }, rules))
  rules.push(...itemsOf(top.get('rules')).map(ruleOf))
  if (!rules.some(rule => rule.rule === 'places' && rule.points.length > 0))
    file.refuse('"points" is missing. Add a line such as "points: [25, 18, 15]"')
  const drivers = new Spellings()
  const entered = itemsOf(top.get('drivers')).map(item => driverOf(item, drivers))
  const length = {
    rounds: read(top.get('rounds'), roundNumber),
    races: positive(top.get('races'), MOST_RACES) ?? later.length + 1,
  }
  const calendar = calendarOf(top.get('calendar'), rules, length, version)
  rules.push(...countingRules(top, version))
  if (rules.length > MOST_RULES) file.refuse(`a season has at most ${MOST_RULES} rules`)
  const season = {
    name: read(top.get('name'), text),
    class: read(top.get('class'), text),
    rules,
    ...length,
    ...spanOf(top),
    leftOut: itemsOf(top.get('left_out')).map(id => id.text()),
    calendar,
    drivers: entered,
    aliases: itemsOf(top.get('aliases')).map(aliasOf),
    extras: itemsOf(top.get('extras')).map(item => extraOf(item, drivers)),
  }
  const resultFiles = itemsOf(top.get('results')).filter(item => !item.isGroup)
  return { season, resultFiles, writtenResults, version, drivers }
}
