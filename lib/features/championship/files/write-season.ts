/** A season as one file that holds its results too. `seasonFrom` reads it back. */
import { isDeepStrictEqual } from 'node:util'
import { Document, isScalar, visit } from 'yaml'
import { usualScale } from '../scoring/edits.js'
import {
  type Finish,
  type RaceResult,
  type Round,
  type Rules,
  type Scale,
  type Season,
  type Slot,
  UNPAID,
} from '../scoring/season.js'
import { SEASON_FORMAT } from '../stored/season-format.js'
import { EARLIEST_ZONE_MS } from './season-yaml.js'

type Keys = Record<string, unknown>

/** Without the keys that say nothing. */
function stated(keys: Keys): Keys {
  const says = (value: unknown): boolean => (value ?? null) !== null && !(Array.isArray(value) && value.length === 0)
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => says(value)))
}

function scaleKeys(scale: Scale, usual: Scale): Keys {
  const own = (key: keyof Scale): unknown => (isDeepStrictEqual(scale[key], usual[key]) ? null : scale[key])
  return stated({
    points: own('points'),
    pole: own('pole'),
    fastest_lap: own('fastestLap'),
    fastest_lap_within: own('fastestLapWithin'),
  })
}

function slotKeys({ round, kind, number }: Slot): Keys {
  return stated({ round, kind: kind === 'race' ? null : kind, race: number })
}

function roundKeys({ round, name, event, date, sessions, hasSprint, scale, laterRaces }: Round, rules: Rules): Keys {
  const later = laterRaces?.map((race, index) =>
    stated({ session: race.session, ...scaleKeys(race.scale, usualScale(rules, index + 2)) }),
  )
  const sprint = sessions.sprint ?? (hasSprint || null)
  const keys = stated({ round, name, event, date, session: sessions.race, sprint })
  return { ...keys, ...scaleKeys(scale, rules.scales.race), ...(later && { later_races: later }) }
}

function carKeys({ position, drivers, team, make, pole, fastestLap, bonus }: Finish): Keys {
  const driver = drivers.length === 1 ? drivers[0] : drivers
  return stated({
    position,
    driver,
    team,
    make,
    pole: pole || null,
    fastest_lap: fastestLap || null,
    bonus: bonus || null,
  })
}

function resultKeys(result: RaceResult): Keys {
  const { wholeRound, copyOf, provisional, finishes } = result
  const marks = { whole_round: wholeRound || null, copy_of: copyOf, provisional: provisional || null }
  return stated({ ...slotKeys(result), ...marks, cars: finishes.map(carKeys) })
}

export function writeSeason(season: Season): string {
  const { rules, startsAt } = season
  const { race, sprint } = rules.scales
  const keys = stated({
    version: SEASON_FORMAT.version,
    name: season.name,
    class: rules.class,
    ...scaleKeys(race, UNPAID),
    later_races: rules.laterScales?.map(scale => ({ points: scale.points, ...scaleKeys(scale, race) })),
    sprint: sprint.points.length > 0 ? scaleKeys(sprint, UNPAID) : null,
    best_results: rules.bestResults,
    best_of: rules.dropsRaces ? 'races' : null,
    cars_per_team: rules.scoringCars.teams,
    cars_per_make: rules.scoringCars.makes,
    countback: rules.countback,
    guests: rules.guests,
    move_up: rules.moveUp && null,
    classified_percent: rules.classifiedPercent,
    rounds: season.rounds,
    starts: startsAt === null ? null : new Date(startsAt + EARLIEST_ZONE_MS).toISOString().slice(0, 10),
    calendar: season.calendar.map(round => roundKeys(round, rules)),
    drivers: season.drivers.map(driver => stated({ ...driver })),
    aliases: season.aliases,
    extras: season.extras?.map(extra => ({ ...slotKeys(extra), driver: extra.driver, points: extra.points })),
    results: season.results.map(resultKeys),
  })
  const yaml = new Document(keys, { aliasDuplicateObjects: false })
  // A scale, and a car's result, each read best on one line.
  visit(yaml, {
    Seq(_, list): void {
      list.flow = list.items.every(isScalar)
    },
    Map(_, map): void {
      map.flow = map.has('driver')
    },
  })
  return yaml.toString({ lineWidth: 0 })
}
