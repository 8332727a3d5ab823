/** Which cars share a place: 1, 1, 3. */
import { overlayOf } from '../corrections/overlay.js'
import type { Session } from '../model/snapshot.js'
import type { Standing } from './standing.js'

const NONE: readonly Standing[] = []

/** They were given the same place, and no correction has parted them. */
function isStatedLevel(a: Standing, b: Standing): boolean {
  const moved = [a, b].some(({ overlay }) => overlay?.position || overlay?.placesDropped)
  const stated = a.car.feed.position !== undefined && a.car.feed.position === b.car.feed.position
  return stated && !moved && a.timeMs === b.timeMs
}

/** `ahead` are the cars in the place just before it. Gives those if it shares that place, and else none. */
export function levelWith(
  standing: Standing,
  ahead: readonly Standing[],
  sportShares: boolean | undefined,
  session: Session | undefined,
): readonly Standing[] {
  const last = ahead.at(-1)
  if (!last?.classified || !standing.classified) return NONE
  const { key } = standing.car
  const isAhead = (other: string): boolean => ahead.some(({ car }) => car.key === other)
  const deadHeats = session ? overlayOf(session.corrections).deadHeats : []
  if (deadHeats.some(each => (each.car === key && isAhead(each.with)) || (each.with === key && isAhead(each.car))))
    return ahead
  const mayShare = session?.made
    ? last.penaltyMs === standing.penaltyMs && last.lapsOff === standing.lapsOff
    : sportShares && standing.timeMs !== null && last.class === standing.class
  return mayShare && isStatedLevel(last, standing) ? ahead : NONE
}
