/** Reads a season file with the results that it names, and checks the two against each other. */
import { readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { Spellings } from '../../../base/names.js'
import { LIMITS } from '../../../feeds/limits.js'
import type { Setting } from '../../../feeds/mapping/setting.js'
import { textOf } from '../../../feeds/text.js'
import { byClass } from '../rules/rule.js'
import { bySlot, covers, type Season, slotName } from '../scoring/season.js'
import { doubtsAbout } from './doubts.js'
import { faultOfSlot, racesIn } from './races.js'
import { parseResults } from './results-csv.js'
import { parseSeason } from './season-yaml.js'
import { writtenResult } from './written-results.js'

export interface SeasonFile {
  readonly season: Season
  /** What can be read, but looks like a slip. */
  readonly doubts: readonly string[]
  /** Where a flag named it, for a command that the node runs. */
  readonly path?: string
}

function bytesOf(path: string, refuse: (cause: string) => never): Uint8Array {
  try {
    if (statSync(path).size <= LIMITS.documentBytes) return readFileSync(path)
  } catch (error) {
    refuse(`${path} cannot be read (${(error as NodeJS.ErrnoException).code})`)
  }
  return refuse(`${path} is over the limit of ${LIMITS.documentBytes / 2 ** 20} MB`)
}

/** `open` gives the CSV file that a setting names. */
export function seasonFrom(
  bytes: Uint8Array,
  fileName: string,
  open: (setting: Setting) => { readonly name: string; readonly bytes: Uint8Array },
): SeasonFile {
  const yaml = textOf(bytes)
  if (yaml.includes('\ufffd')) throw new Error(`${fileName} is not UTF-8 text. Save it as UTF-8.`)
  const { season: plan, resultFiles, writtenResults, version, drivers } = parseSeason(yaml, fileName)
  const names = { driver: drivers, team: new Spellings(), make: new Spellings() }
  const entered = plan.drivers.map(({ team, make, ...driver }) => {
    return { ...driver, team: team && names.team.add(team), make: make && names.make.add(make) }
  })
  const rows = resultFiles
    .map(open)
    .flatMap(file => parseResults(file.bytes, file.name, names, { version, class: plan.class }))
  const results = racesIn(rows, plan, 'file')
  for (const item of writtenResults) {
    const result = writtenResult(item, names, byClass(plan))
    const twice = results.some(other => covers(other, result) || covers(result, other))
    const fault = twice ? `${slotName(plan, result)} is given twice` : faultOfSlot(result, plan, 'file')
    if (fault) item.refuse(fault)
    results.push(result)
  }
  const season = { ...plan, drivers: entered, results: results.sort(bySlot) }
  return { season, doubts: doubtsAbout(rows, season) }
}

export function readSeason(path: string): SeasonFile {
  const bytes = bytesOf(path, cause => {
    throw new Error(`The season file ${cause}.`)
  })
  return seasonFrom(bytes, path, setting => {
    const name = isAbsolute(setting.text()) ? setting.text() : join(dirname(path), setting.text())
    return { name, bytes: bytesOf(name, cause => setting.refuse(cause)) }
  })
}
