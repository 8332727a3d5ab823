/** Reads a season file with the results that it names, and checks the two against each other. */
import { readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { Spellings } from '../../championship/names.js'
import { bySlot, type RaceResult, type Season } from '../../championship/season.js'
import { textOf } from '../csv/sheet.js'
import { LIMITS } from '../limits.js'
import { doubtsAbout } from './doubts.js'
import { parseResults, type ResultRow } from './results-csv.js'
import { parseSeason } from './season-yaml.js'

export interface SeasonFile {
  readonly season: Season
  /** What can be read, but looks like a slip. */
  readonly doubts: readonly string[]
}

function bytesOf(path: string, refuse: (cause: string) => never): Uint8Array {
  try {
    if (statSync(path).size <= LIMITS.documentBytes) return readFileSync(path)
  } catch (error) {
    refuse(`${path} cannot be read (${(error as NodeJS.ErrnoException).code})`)
  }
  return refuse(`${path} is over the limit of ${LIMITS.documentBytes / 2 ** 20} MB`)
}

function racesIn(rows: readonly ResultRow[], season: Omit<Season, 'results'>): RaceResult[] {
  const races = new Map<string, RaceResult & { finishes: ResultRow['finish'][] }>()
  const taken = new Map<string, string>()
  for (const { place, round, kind, finish } of rows) {
    const race = `round ${round}'s ${kind}`
    const claim = (what: string, wayOut: string): void => {
      const first = taken.get(race + what)
      if (first) throw new Error(`${place}: ${race} has ${what} twice, the first at ${first}. ${wayOut}.`)
      taken.set(race + what, place)
    }
    if (round > (season.rounds ?? round)) {
      throw new Error(
        `${place}: there is no round ${round} in a season of ${season.rounds}. Raise "rounds" in the season file.`,
      )
    }
    if (season.rules.scales[kind].points.length === 0) {
      throw new Error(
        `${place}: the season file does not say what a sprint pays. Add a line such as "sprint: [3, 2, 1]".`,
      )
    }
    for (const driver of finish.drivers) claim(`"${driver}"`, 'Take one out, or give each race a round of its own')
    if (finish.position !== null) claim(`position ${finish.position}`, 'Write a crew in one row, as "A / B"')
    if (!races.has(race)) races.set(race, { round, kind, finishes: [] })
    races.get(race)?.finishes.push(finish)
  }
  return [...races.values()].sort(bySlot)
}

export function readSeason(path: string): SeasonFile {
  const bytes = bytesOf(path, cause => {
    throw new Error(`The season file ${cause}.`)
  })
  const yaml = textOf(bytes, 'utf-8')
  if (yaml.includes('\ufffd')) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
  const { season: plan, resultFiles, drivers } = parseSeason(yaml, path)
  const names = { driver: drivers, team: new Spellings(), make: new Spellings() }
  const entered = plan.drivers.map(({ team, make, ...driver }) => {
    return { ...driver, team: team && names.team.add(team), make: make && names.make.add(make) }
  })
  let rows: ResultRow[] = []
  for (const setting of resultFiles) {
    const file = isAbsolute(setting.text()) ? setting.text() : join(dirname(path), setting.text())
    rows = rows.concat(
      parseResults(
        bytesOf(file, cause => setting.refuse(cause)),
        file,
        names,
      ),
    )
  }
  const season = { ...plan, drivers: entered, results: racesIn(rows, plan) }
  return { season, doubts: doubtsAbout(rows, season) }
}
