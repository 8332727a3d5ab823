/** Names that the operator has matched. The results keep their own spelling, so that a match can be taken back. */
import { nameKey, Spellings } from '../../../base/names.js'
import type { Season } from './season.js'

const indexes: WeakMap<object, ReadonlyMap<string, string>> = new WeakMap()

export function driverMeant({ aliases }: Pick<Season, 'aliases'>, name: string): string | undefined {
  if (!aliases?.length) return undefined
  const index = indexes.get(aliases) ?? new Map(aliases.map(({ written, driver }) => [nameKey(written), driver]))
  indexes.set(aliases, index)
  return index.get(nameKey(name))
}

/** With one spelling for each driver throughout. */
export function withAliases(season: Season): Season {
  if (!season.aliases?.length) return season
  const spellings = new Spellings()
  for (const { name } of season.drivers) spellings.add(name)
  const meant = (name: string): string => spellings.add(driverMeant(season, name) ?? name)
  return {
    ...season,
    results: season.results.map(result => ({
      ...result,
      finishes: result.finishes.map(finish => ({ ...finish, drivers: finish.drivers.map(meant) })),
    })),
    rules: { ...season.rules, guests: season.rules.guests.map(meant) },
    extras: season.extras?.map(extra => ({ ...extra, driver: meant(extra.driver) })),
  }
}
