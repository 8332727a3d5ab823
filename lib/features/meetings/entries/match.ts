/** Which line of the entry list each car of a session is. A number that repeats between groups needs more to go by. */

import { isSameName, mentions, nameKey } from '../../../base/names.js'
import type { CarReading } from '../../../timing/model/reading.js'
import type { ListedCar } from './entry-list.js'

/** A car as the feed tells it, with every name that it has been heard under. */
export interface HeardCar {
  readonly key: string
  readonly feed: Pick<CarReading, 'number' | 'name' | 'class'>
  readonly crew: readonly string[]
}

/** Many timekeepers put the team, or a placeholder, where the driver's name goes. */
const NO_PERSON = /\d|\b(team|racing|motorsports?|unknown|tba)\b/i

/** A spreadsheet drops the zero of 07. */
export function bareNumber(number: string): string {
  return number.toLowerCase().replace(/^0+(?=.)/, '')
}

function namesOf({ feed, crew }: HeardCar): string[] {
  return [...new Set([...crew, feed.name ?? ''].flatMap(name => name.split('/')).map(name => name.trim()))].filter(
    Boolean,
  )
}

/** `undefined` where one side names no person. */
export function agrees(car: HeardCar, { drivers, team }: ListedCar): boolean | undefined {
  const [heard, listed] = [namesOf(car), team ? [...drivers, team] : drivers]
  if (heard.some(name => listed.some(other => isSameName(name, other)))) return true
  return heard.some(name => !NO_PERSON.test(name)) && drivers.length > 0 ? false : undefined
}

type Candidates = ReadonlyMap<HeardCar, readonly ListedCar[]>

function candidatesOf(entries: readonly ListedCar[], cars: readonly HeardCar[]): Candidates {
  const byNumber = new Map<string, ListedCar[]>()
  for (const entry of entries)
    byNumber.set(bareNumber(entry.number), [...(byNumber.get(bareNumber(entry.number)) ?? []), entry])
  const carried = new Set(cars.map(car => car.feed.number))
  return new Map(
    cars.map(car => {
      const { number } = car.feed
      const alike = byNumber.get(bareNumber(number)) ?? []
      const exact = alike.filter(entry => entry.number === number)
      const fits = (entry: ListedCar): boolean =>
        entry.number === number || (!carried.has(entry.number) && !exact.some(({ group }) => group === entry.group))
      return [car, alike.filter(fits)]
    }),
  )
}

/** Those that the session's titles name; or else the one that has most of the field, where the names do not deny it. */
function groupsOf(candidates: Candidates, titles: readonly string[]): Set<string | undefined> {
  const votes = new Map<string | undefined, { cars: number; named: number }>()
  for (const [car, entries] of candidates) {
    for (const entry of entries) {
      const { cars, named } = votes.get(entry.group) ?? { cars: 0, named: 0 }
      const agreed = agrees(car, entry)
      votes.set(entry.group, { cars: cars + 1, named: named + (agreed === undefined ? 0 : agreed ? 1 : -1) })
    }
  }
  const titled = [...votes.keys()].filter(group => group && titles.some(title => mentions(title, group)))
  if (titled.length > 0) return new Set(titled)
  const [first, second] = [...votes].sort(([, a], [, b]) => b.named - a.named || b.cars - a.cars)
  const tied = second && first?.[1].cars === second[1].cars && first[1].named === second[1].named
  return new Set(first && !tied && first[1].named >= 0 && first[1].cars > candidates.size / 2 ? [first[0]] : [])
}

/** The group that these cars are, by their numbers and names alone. */
export function groupOfCars(entries: readonly ListedCar[], cars: readonly HeardCar[]): string | undefined {
  const [group] = groupsOf(candidatesOf(entries, cars), [])
  return group
}

/** By the car's key. A car whose line is in doubt gets none. `titles` are the session's, in the feed and the timetable. */
export function matchEntries(
  entries: readonly ListedCar[],
  cars: readonly HeardCar[],
  titles: readonly string[],
): Map<string, ListedCar> {
  const candidates = candidatesOf(entries, cars)
  const groups = groupsOf(candidates, titles)
  const matched = new Map<string, ListedCar>()
  for (const [car, listed] of candidates) {
    const weightOf = (entry: ListedCar): number => {
      const [named, inGroup] = [agrees(car, entry), groups.has(entry.group)]
      const inClass = !!entry.class && nameKey(entry.class) === nameKey(car.feed.class ?? '')
      const unopposed = named === undefined && (listed.length === 1 || groups.size === 0 || entry.group === undefined)
      const fits = named || inGroup || unopposed || (inClass && entry.group === undefined)
      return fits ? 1 + 4 * Number(!!named) + 2 * Number(inGroup) + Number(inClass) : 0
    }
    const [best, next] = listed.map(entry => ({ entry, weight: weightOf(entry) })).sort((a, b) => b.weight - a.weight)
    if (best && best.weight > (next?.weight ?? 0)) matched.set(car.key, best.entry)
  }
  return matched
}

/** The listed crew, in the feed's spelling where only case, accents or order differ. */
export function crewOf(car: HeardCar, { drivers }: ListedCar): readonly string[] {
  const heard = namesOf(car)
  return drivers.map(driver => heard.find(name => nameKey(name) === nameKey(driver)) ?? driver)
}
