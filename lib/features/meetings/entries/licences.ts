/** Licence numbers decide who is who, so one is taken only where it can be nobody else's. */

import { mayBeSamePerson } from '../../../base/alike.js'
import { spellingKey } from '../../../base/names.js'
import type { ListedCar } from './entry-list.js'

/** `ab 0123-4` is `AB01234`. A grade, such as `National B`, or a stopgap, such as `0000`, is no number. */
function numberIn(cell: string): string {
  const number = cell.toUpperCase().replace(/\.0$|[^\p{L}\d]/gu, '')
  return /[1-9]/.test(number) && /\d\d/.test(number) ? number.replace(/^0+/, '').slice(0, 40) : ''
}

/** `names` are a line's cells for drivers, empty ones too, and `drivers` those that name somebody. */
export function licencesOf(cells: readonly string[], names: readonly string[], drivers: readonly string[]): string[] {
  const numbers = (names.length > cells.length ? cells.flatMap(cell => cell.split('/')) : cells).map(numberIn)
  const paired = numbers.length === names.length || drivers.length === 1
  return drivers.map(name => (paired && numbers[names.indexOf(name)]) || '')
}

/** A family may share a membership, and a team its entrant's licence. */
export function withoutSharedLicences(entries: readonly ListedCar[]): ListedCar[] {
  const holders = new Map<string, string>()
  const shared = new Set<string>()
  for (const { drivers, licences = [] } of entries) {
    for (const [at, licence] of licences.entries()) {
      const [name, holder = name] = [drivers[at] ?? '', holders.get(licence)]
      if (spellingKey(name) !== spellingKey(holder) && !mayBeSamePerson(name, holder)) shared.add(licence)
      holders.set(licence, holder)
    }
  }
  return entries.map(({ licences: listed = [], ...car }) => {
    const licences = listed.map(licence => (shared.has(licence) ? '' : licence))
    return licences.some(Boolean) ? { ...car, licences } : car
  })
}
