/** A season file's rules, calendar and entry list. docs/operator/championship.md describes it. */

import { Spellings } from '../../../base/names.js'
import { Setting } from '../../../feeds/mapping/setting.js'
import { choice, count, text, truth } from '../../../feeds/mapping/values.js'
import { usualScale } from '../scoring/edits.js'
import {
  type Alias,
  type EnteredDriver,
  type Extra,
  type LaterRace,
  MOST_RACES,
  type Round,
  type Rules,
  type Scale,
  type Season,
  UNPAID,
} from '../scoring/season.js'
import { SEASON_FORMAT } from '../stored/season-format.js'
import { type Group, itemsOf, needed, positive, read, SLOT_KEYS, slotIn } from './settings.js'
import { date, fraction, roundNumber } from './values.js'

const SCALE_KEYS = ['points', 'pole', 'fastest_lap', 'fastest_lap_within']
const ROUND_KEYS = ['round', 'event', 'date', 'session', 'sprint', 'factor', ...SCALE_KEYS]
const ROUND_KEYS_2 = ['name', 'later_races']
const DRIVER_KEYS = ['name', 'also', 'number', 'team', 'make']
const KEYS = [
  ...['version', 'name', ...SCALE_KEYS, 'sprint', 'best_results', 'cars_per_team', 'cars_per_make', 'countback'],
  ...['guests', 'move_up', 'classified_percent', 'class', 'rounds', 'starts', 'calendar', 'drivers', 'results'],
]
const KEYS_2 = ['later_races', 'best_of', 'aliases', 'extras']
/** A day begins first in the easternmost zone. */
export const EARLIEST_ZONE_MS: number = 14 * 3_600_000

export interface SeasonYaml {
  readonly season: Omit<Season, 'results'>
  /** Each holds a CSV file's path. */
  readonly resultFiles: readonly Setting[]
  /** Each holds a race's result. */
  readonly writtenResults: readonly Setting[]
  readonly version: number
  /** The entry list and the guests, under all their spellings. */
  readonly drivers: Spellings
}

/** A release that knows only version 1 then says that it is too old, and not that the file is wrong. */
function checkNewer(settings: readonly (Setting | undefined)[], version: number): void {
  if (version < 2) settings.find(Boolean)?.refuse('this is of version 2. Begin the file with "version: 2"')
}

/** A list, or one line such as `25-18-15` or `25, 18, 15`. */
function pointsOf(setting: Setting): number[] {
  const items = itemsOf(setting)
  const words = items.flatMap(item => (items.length > 1 ? item.text() : item.text().split(/\s*[-–;]\s*|,\s+|\s+/)))
  if (words.length === 1 && words[0]?.includes(',')) setting.refuse('write the points as a list, such as [25, 18, 15]')
  const points = words.map(
    word => fraction.read(word) ?? setting.refuse(`"${word}" is not a number of points. Write them as [25, 18, 15]`),
  )
  const rising = points.findIndex((amount, index) => amount > (points[index - 1] ?? amount))
  if (rising > 0)
    setting.refuse(`place ${rising + 1} would earn more than place ${rising}. Write a half as 0.5, with a point`)
  return points
}

function scaleOf(group: Group, usual: Scale): Scale {
  const points = group.get('points')
  const factor = read(group.get('factor'), fraction) ?? 1
  if (factor < 0) group.get('factor')?.refuse('it cannot be below 0')
  return {
    points: (points ? pointsOf(points) : usual.points).map(amount => amount * factor),
    pole: (read(group.get('pole'), fraction) ?? usual.pole) * factor,
    fastestLap: (read(group.get('fastest_lap'), fraction) ?? usual.fastestLap) * factor,
    fastestLapWithin: positive(group.get('fastest_lap_within')) ?? usual.fastestLapWithin,
  }
}

/** Each is a list of points or a section, and takes what it does not say from `usual`. */
function laterRacesOf(setting: Setting, keys: readonly string[], usual: (number: number) => Scale): LaterRace[] {
  const items = setting.items()
  if (items.length >= MOST_RACES) setting.refuse(`a round has at most ${MOST_RACES} races`)
  return items.map((item, index) => {
    if (!item.isGroup && item.items()[0] === item) item.refuse('give each race a list of its own, as [[10, 6, 4]]')
    const group = item.isGroup ? item.group(keys) : new Map([['points', item]])
    return { session: read(group.get('session'), text), scale: scaleOf(group, usual(index + 2)) }
  })
}

/** A round's factor holds for each of its races. */
function laterRacesIn(group: Group, rules: Rules): LaterRace[] | undefined {
  const own = group.get('later_races')
  const factor = new Map([...group].filter(([key]) => key === 'factor'))
  const usual = factor.size > 0 ? rules.laterScales?.map(scale => ({ session: null, scale })) : undefined
  const races = own ? laterRacesOf(own, ['session', ...SCALE_KEYS], number => usualScale(rules, number)) : usual
  return races?.map(({ session, scale }) => ({ session, scale: scaleOf(factor, scale) }))
}

function countbackOf(setting: Setting | undefined): number | null {
  const word = setting?.text() ?? ''
  if (/^(?:all|true|yes|)$/i.test(word)) return null
  if (/^(?:none|false|no)$/i.test(word)) return 0
  return read(setting, { ...count, complaint: 'is not all, none or a number of places' })
}

function rulesOf(top: Group, race: Scale, drivers: Spellings, version: number): Rules {
  const later = top.get('later_races')
  const percent = top.get('classified_percent')
  const bestOf = read(top.get('best_of'), { ...choice(['rounds', 'races']), complaint: 'is neither rounds nor races' })
  const sprint = top.get('sprint')
  return {
    scales: {
      race,
      sprint: sprint
        ? scaleOf(sprint.isGroup ? sprint.group(SCALE_KEYS) : new Map([['points', sprint]]), UNPAID)
        : UNPAID,
    },
    ...(later && { laterScales: laterRacesOf(later, SCALE_KEYS, () => race).map(({ scale }) => scale) }),
    ...(bestOf === 'races' && { dropsRaces: true }),
    bestResults: positive(top.get('best_results')),
    scoringCars: { teams: positive(top.get('cars_per_team')), makes: positive(top.get('cars_per_make')) },
    countback: countbackOf(top.get('countback')),
    guests: itemsOf(top.get('guests')).map(guest => drivers.add(guest.text())),
    moveUp: read(top.get('move_up'), truth) ?? true,
    classifiedPercent: version > 1 && percent?.text() === '0' ? 0 : positive(percent, 100),
    class: read(top.get('class'), text),
  }
}

function calendarOf(setting: Setting | undefined, rules: Rules, rounds: number | null, version: number): Round[] {
  const calendar: Round[] = []
  for (const item of itemsOf(setting)) {
    const group = item.isGroup ? item.group([...ROUND_KEYS, ...ROUND_KEYS_2]) : new Map([['event', item]])
    checkNewer(
      ROUND_KEYS_2.map(key => group.get(key)),
      version,
    )
    const round = read(group.get('round'), roundNumber) ?? (calendar.at(-1)?.round ?? 0) + 1
    if (calendar.some(other => other.round === round)) item.refuse(`round ${round} is given twice`)
    if (round > (rounds ?? round)) item.refuse(`there is no round ${round} in a season of ${rounds}. Raise "rounds"`)
    const sprint = read(group.get('sprint'), text)
    const held = sprint === null ? false : truth.read(sprint)
    if (held !== false && rules.scales.sprint.points.length === 0) {
      item.refuse('the season does not say what a sprint pays. Add a line such as "sprint: [3, 2, 1]"')
    }
    const name = read(group.get('name'), text)
    const laterRaces = laterRacesIn(group, rules)
    calendar.push({
      round,
      ...(name && { name }),
      ...(laterRaces && { laterRaces }),
      event: read(group.get('event'), text),
      date: read(group.get('date'), date),
      sessions: { race: read(group.get('session'), text), sprint: held === undefined ? sprint : null },
      hasSprint: held !== false,
      scale: scaleOf(group, rules.scales.race),
    })
  }
  return calendar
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
  const top = file.group([...KEYS, ...KEYS_2])
  const writtenResults = itemsOf(top.get('results')).filter(item => item.isGroup)
  checkNewer([...KEYS_2.map(key => top.get(key)), writtenResults[0]], version)
  const race = scaleOf(top, UNPAID)
  if (race.points.length === 0) file.refuse('"points" is missing. Add a line such as "points: [25, 18, 15]"')
  const drivers = new Spellings()
  const entered = itemsOf(top.get('drivers')).map(item => driverOf(item, drivers))
  const rules = rulesOf(top, race, drivers, version)
  const rounds = read(top.get('rounds'), roundNumber)
  const calendar = calendarOf(top.get('calendar'), rules, rounds, version)
  const starts = read(top.get('starts'), date)
  const startsAt = starts === null ? null : Date.parse(starts) - EARLIEST_ZONE_MS
  const season = { name: read(top.get('name'), text), rules, rounds, startsAt, calendar, drivers: entered }
  const aliases = itemsOf(top.get('aliases')).map(aliasOf)
  const extras = itemsOf(top.get('extras')).map(item => extraOf(item, drivers))
  const resultFiles = itemsOf(top.get('results')).filter(item => !item.isGroup)
  return {
    season: version > 1 ? { ...season, aliases, extras } : season,
    resultFiles,
    writtenResults,
    version,
    drivers,
  }
}
