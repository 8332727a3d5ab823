/** Results that can be read and still look like a slip. They are reported, and counted as they stand. */
import { wordsOf } from '../../../base/names.js'
import { awardsOf } from '../scoring/points.js'
import { type Season, slotKey } from '../scoring/season.js'
import type { ResultRow } from './results-csv.js'

export function otherPoints(rows: readonly ResultRow[], season: Season): string[] {
  const awards = season.results.flatMap(result => awardsOf(season, result))
  const earned = new Map(awards.map(({ finish, points }) => [finish, points]))
  return rows.flatMap(({ place, finish, statedPoints }) => {
    const points = earned.get(finish) ?? 0
    if (statedPoints === null || Math.abs(statedPoints - points) < 0.01) return []
    return `${place}: ${finish.drivers.join(' / ')} has ${statedPoints} points there, but the rules give ${points}, which is what counts.`
  })
}

function unclaimedBonuses(rows: readonly ResultRow[], { rules }: Season): string[] {
  const columns = { pole: 'pole', fastestLap: 'fastest_lap' }
  return (['pole', 'fastestLap'] as const)
    .filter(bonus => rows.some(row => rules.scales[row.kind][bonus] > 0) && !rows.some(row => row.finish[bonus]))
    .map(
      bonus => `The rules pay for "${columns[bonus]}", but no result has it. Give the results a column of that name.`,
    )
}

/** Two spellings of one name have a form in common: an initial and the surname, or all but a last word. */
function formsOf(name: string): string[] {
  const words = wordsOf(name)
  const shortened = words.length > 2 ? [words.slice(0, -1)] : []
  return [words, ...shortened].map(form => `${form[0]?.[0]} ${form.slice(1).join(' ')}`)
}

/** Alike, and never in one race together. Listing both under `drivers` says that they are two. */
function splitDrivers(rows: readonly ResultRow[], season: Season): string[] {
  const drivers = new Map<string, { readonly place: string; readonly races: Set<string> }>()
  for (const { place, finish, ...slot } of rows) {
    for (const name of finish.drivers) {
      const driver = drivers.get(name) ?? { place, races: new Set() }
      drivers.set(name, driver)
      driver.races.add(slotKey(slot))
    }
  }
  const entered = new Set(season.drivers.map(driver => driver.name))
  const firstWith = new Map<string, string>()
  return [...drivers].flatMap(([name, { place, races }]) => {
    const forms = wordsOf(name).length > 1 ? formsOf(name) : []
    const other = forms.map(form => firstWith.get(form)).find(Boolean)
    for (const form of forms) if (!firstWith.has(form)) firstWith.set(form, name)
    if (other === undefined || (entered.has(name) && entered.has(other))) return []
    if ([...races].some(race => drivers.get(other)?.races.has(race))) return []
    return `${place}: "${name}" and "${other}" are counted as two drivers. If they are one, spell them alike; if not, list both under "drivers".`
  })
}

export function doubtsAbout(rows: readonly ResultRow[], season: Season): string[] {
  return [...unclaimedBonuses(rows, season), ...splitDrivers(rows, season), ...otherPoints(rows, season)]
}
