/** A season as one file that holds its results too. `seasonFrom` reads it back. */
import { Document, isScalar, visit } from 'yaml'
import { printDuration } from '../../../timing/model/duration.js'
import type { Rule } from '../rules/rule.js'
import { daysOf } from '../scoring/calendar.js'
import { type Finish, type RaceResult, type Round, racesOf, type Season, type Slot, upTo } from '../scoring/season.js'
import { SEASON_FORMAT } from '../stored/format.js'

type Keys = Record<string, unknown>

/** Without the keys that say nothing. */
function stated(keys: Keys): Keys {
  const says = (value: unknown): boolean => (value ?? null) !== null && !(Array.isArray(value) && value.length === 0)
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => says(value)))
}

function ruleKeys(rule: Rule): Keys {
  return stated({ ...rule, ...(rule.rule === 'bonus' && rule.under && { under: printDuration(rule.under) }) })
}

function slotKeys({ round, kind, number }: Slot): Keys {
  return stated({ round, kind: kind === 'race' ? null : kind, race: number })
}

function roundKeys({ round, name, event, date, sessions, hasSprint, races }: Round, season: Season): Keys {
  const later = upTo(racesOf(season, round))
    .slice(1)
    .map(number => stated({ session: sessions[`race-${number}`] }))
  const sprint = sessions['sprint-1'] ?? (hasSprint || null)
  const keys = stated({
    round,
    name,
    event,
    date,
    qualifying: sessions['qualifying-1'],
    session: sessions['race-1'],
    sprint,
  })
  return { ...keys, ...((races || later.some(race => race.session)) && { later_races: later }) }
}

function carKeys(car: Finish, _: number, all: readonly Finish[]): Keys {
  const { position, drivers, bestLapMs } = car
  const deadHeat = position && all.some(other => other !== car && other.position === position)
  return stated({
    position: deadHeat ? `=${position}` : position,
    status: car.status,
    number: car.number,
    driver: drivers.length === 1 ? drivers[0] : drivers,
    class: car.class,
    team: car.team,
    make: car.make,
    pole: car.pole || null,
    fastest_lap: car.fastestLap || null,
    record: car.record,
    grid: car.grid,
    best_lap: bestLapMs && printDuration(bestLapMs),
    laps_led: car.lapsLed,
    bonus: car.bonus || null,
  })
}

function resultKeys(result: RaceResult): Keys {
  const { wholeRound, copyOf, provisional, finishes } = result
  const marks = { whole_round: wholeRound || null, copy_of: copyOf, provisional: provisional || null }
  return stated({ ...slotKeys(result), ...marks, cars: finishes.map(carKeys) })
}

export function writeSeason(season: Season): string {
  const keys = stated({
    version: SEASON_FORMAT.version,
    name: season.name,
    class: season.class,
    rounds: season.rounds,
    races: season.races > 1 ? season.races : null,
    ...daysOf(season),
    follow: season.follows || null,
    left_out: season.leftOut,
    rules: season.rules.map(ruleKeys),
    calendar: season.calendar.map(round => roundKeys(round, season)),
    drivers: season.drivers.map(driver => stated({ ...driver })),
    aliases: season.aliases,
    extras: season.extras.map(extra => ({ ...slotKeys(extra), driver: extra.driver, points: extra.points })),
    results: season.results.map(resultKeys),
  })
  const yaml = new Document(keys, { aliasDuplicateObjects: false })
  // A rule, and a car's result, each read best on one line.
  visit(yaml, {
    Seq(_, list): void {
      list.flow = list.items.every(isScalar)
    },
    Map(_, map): void {
      map.flow = map.has('driver') || map.has('rule')
    },
  })
  return yaml.toString({ lineWidth: 0 })
}
