/** Which race a published grid is for, and where it puts that race's cars. */

import type { Car } from '../../timing/model/car.js'
import type { Session } from '../../timing/model/snapshot.js'
import type { PublishedGrid } from '../papers/index.js'
import { isSameRace } from '../papers/index.js'
import { agrees } from './entries/match.js'
import type { Slot } from './timetable/ties.js'
import { titleOf } from './timetable/timetable.js'

/** What parts the name from a remark in `Race 1 - 3 laps` or `Race 1 (wet)`. */
const REMARK = / [-–—] |[,:(]/

/** The first race after the session that set it, of those that bear its name, and of that session's group if it can. */
function slotFor({ grid, session }: PublishedGrid, slots: readonly Slot[]): Slot | undefined {
  const source = slots.find(slot => slot.session?.id === session)
  const later = slots.filter(slot => slot !== source && slot.at >= (source?.at ?? 0))
  const bearing = (namesOf: (slot: Slot) => string[]): Slot[] =>
    later.filter(slot => namesOf(slot).some(name => isSameRace(name, grid.rules.name)))
  const exactly = bearing(({ item, session }) => [titleOf(item), item.name, session?.name ?? ''])
  const named = exactly.length > 0 ? exactly : bearing(({ item }) => item.name.split(REMARK, 1))
  const ours = named.filter(({ item }) => !item.group || item.group === source?.item.group)
  return named.length === 1 ? named[0] : ours[0]
}

export function gridsOfSlot(slot: Slot, slots: readonly Slot[], grids: readonly PublishedGrid[]): PublishedGrid[] {
  return grids.filter(grid => slotFor(grid, slots) === slot)
}

export function hasNoSlot(grid: PublishedGrid, slots: readonly Slot[]): boolean {
  return slots.length > 0 && !slotFor(grid, slots)
}

/** Groups share numbers, so a car is a starter only if the names do not deny it. */
function startersIn({ grid }: PublishedGrid, cars: readonly Car[]): Car[] {
  return grid.starters.flatMap(({ number, name, drivers = [], team, car: key }) => {
    const listed = { number, drivers: [...drivers, ...name.split('/')].filter(Boolean), team: team ?? undefined }
    const withdrawn = grid.rules.penalties.some(({ car, type }) => car === key && type === 'withdrawn')
    return withdrawn ? [] : (cars.find(car => car.feed.number === number && agrees(car, listed) !== false) ?? [])
  })
}

/**
 * By the car's key. Classes line up in the order in which their grids were published. Where some class has none, the
 * others keep the slots that the timekeeper gave them, and only their order within those changes.
 */
export function placesOnGrid(
  session: Session,
  slots: readonly Slot[],
  grids: readonly PublishedGrid[],
): Map<string, number> {
  const { id, name, kind } = session.info
  const cars = session.cars.filter(car => car.listed)
  const slot = slots.find(each => each.session?.id === id)
  const isOurs = (grid: PublishedGrid): boolean => {
    const planned = slot && slotFor(grid, slots)
    return planned ? planned === slot : isSameRace(name ?? '', grid.grid.rules.name)
  }
  const ours = grids
    .filter(grid => kind === 'race' && grid.session !== id && isOurs(grid))
    .map(grid => ({ ...grid, cars: startersIn(grid, cars) }))
    .filter(each => each.cars.length > each.grid.starters.length / 2)
  const published = [...new Set(ours.flatMap(each => each.cars))]
  const isWhole = published.length === cars.length || ours.some(({ grid }) => grid.rules.class === null)
  if (published.length === 0 || isWhole) return new Map(published.map(({ key }, index) => [key, index + 1]))

  const toldOf = ({ feed, grid }: Car): number => feed.grid ?? grid ?? Number.MAX_SAFE_INTEGER
  const told = cars.toSorted((a, b) => toldOf(a) - toldOf(b))
  const order = told.map(car => (ours.some(each => each.cars.includes(car)) ? undefined : car))
  for (const each of ours) {
    const held = told.flatMap((car, index) => (each.cars.includes(car) ? index : []))
    for (const [turn, index] of held.entries()) order[index] = each.cars[turn]
  }
  return new Map(order.flatMap((car, index) => (car ? [[car.key, index + 1]] : [])))
}
