/** What the operator's paperwork adds to the log. It is written into the entries, so that the fold needs none of it. */

import type { Filing } from '../timing/model/action.js'
import type { Car } from '../timing/model/car.js'
import type { Session } from '../timing/model/snapshot.js'

export interface Clerk {
  /** The time zone for a session that begins then. */
  zoneAt(at: number): string | undefined
  /** What a session has yet to be given. `before` is the same session ahead of this entry, unless the entry opens it. */
  filing(session: Session, before: Session | undefined, at: number): Filing | null
}

/** Whether nothing differs that the paperwork goes by. */
export function sameField(a: Session, b: Session): boolean {
  const [ours, theirs] = [a.info, b.info]
  if (ours.name !== theirs.name || ours.kind !== theirs.kind || a.cars.length !== b.cars.length) return false
  if ((ours.status === 'waiting') !== (theirs.status === 'waiting')) return false
  return a.cars.every(({ feed, listed }, index) => {
    const other = b.cars[index] as Car
    const { number, name, class: inClass } = other.feed
    return listed === other.listed && feed.number === number && feed.name === name && feed.class === inClass
  })
}
