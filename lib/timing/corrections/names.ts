/** A corrected name is the name everywhere. In a crew, it is that of whoever was driving when it was corrected. */
import { spellingKey } from '../../base/names.js'
import type { Car } from '../model/car.js'
import type { CarOverlay } from './overlay.js'

/** From a driver's name in the feed to the one to show. */
export type Renaming = (driver: string | null) => string | null

const UNCHANGED: Renaming = driver => driver

/** Until the feed names another, it is whoever drives now. After that, the laps around the correction tell. */
function driverAt({ feed, history }: Car, { at, contestedAt }: CarOverlay['names'][number]): string | undefined {
  if (contestedAt === null) return feed.name
  const named = history.filter(lap => lap.driver !== null)
  const before = named.filter(lap => (lap.at ?? 0) <= contestedAt)
  return (before.find(lap => (lap.at ?? 0) > at) ?? before.at(-1) ?? named[0])?.driver ?? feed.name
}

/** A feed may write a crew as one name. */
export function withholding(overlay: CarOverlay | undefined): (name: string) => string {
  if (!overlay?.withheld.size) return name => name
  return name => name.replace(/[^/\s](?:[^/]*[^/\s])?/g, driver => overlay.withheld.get(spellingKey(driver)) ?? driver)
}

export function renamingOf(car: Car, overlay: CarOverlay | undefined): Renaming {
  const corrected = correcting(car, overlay)
  if (!overlay?.withheld.size) return corrected
  const shown = withholding(overlay)
  return driver => {
    const name = corrected(driver)
    return name && shown(name)
  }
}

function correcting(car: Car, overlay: CarOverlay | undefined): Renaming {
  const name = overlay?.name
  if (!overlay || name === undefined) return UNCHANGED
  if (car.crew.length < 2 && car.crew.every(driver => driver === (car.feed.name ?? driver))) return () => name
  const names = new Map<string | null | undefined, string>(overlay.names.map(each => [driverAt(car, each), each.name]))
  return driver => names.get(driver) ?? driver
}
