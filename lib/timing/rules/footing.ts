/** What a table goes by: the sport and the kind of session say how cars are ranked, and the flag whether it is a result. */
import type { Kind } from '../model/reading.js'
import { isOver, type Session, type Status } from '../model/snapshot.js'
import type { Measure } from '../sports/sport.js'
import { sportOf } from '../sports/sports.js'
import { kindOf, statusOf } from './info.js'

export interface Footing {
  readonly kind: Kind
  readonly measure: Measure
  readonly racing: boolean
  readonly status: Status
  readonly over: boolean
  readonly byClass: boolean
}

export function footingOf(session: Session, at: number): Footing {
  const kind = kindOf(session)
  const measure = sportOf(session.feed).measure(kind)
  const racing = measure === 'distance'
  const status = statusOf(session, racing, at)
  return { kind, measure, racing, status, over: isOver({ status }), byClass: session.feed.rankedByClass ?? false }
}
