/** From how a result is to be made, to what the log is told. */

import { withMadeFacts } from '../../timing/corrections/made.js'
import type { MadeCar, Make } from '../../timing/model/action.js'
import type { Making, Source } from '../../timing/model/making.js'
import { plain } from '../../timing/model/patch.js'
import type { Kind } from '../../timing/model/reading.js'
import { same } from '../../timing/model/same.js'
import type { Session } from '../../timing/model/snapshot.js'
import { firstHeardAt, shareOf } from '../../timing/rules/terms.js'
import { titleOf } from './field.js'
import { heatsByPoints, heatsByTime, joinedParts, mergedGroups } from './sums.js'
import { typedResult } from './typed.js'

/** It throws where there is no such session. */
export type Open = (id: string) => Session

/** What stays as it is when a result is made again. */
export interface Heading {
  readonly name: string
  readonly kind: Kind
  readonly startedAt: number
  readonly utcOffsetMinutes: number | undefined
}

export function sourceOf(session: Session): Source {
  return { id: session.info.id, name: titleOf(session) }
}

function carsOf({ by, scale = [], text = '' }: Making, kind: Kind, parts: Session[], ties?: Session): MadeCar[] {
  switch (by) {
    case 'parts':
      return joinedParts(parts)
    case 'time':
      return heatsByTime(parts)
    case 'points':
      return heatsByPoints(parts, scale, ties)
    case 'hand':
      return typedResult(text, kind === 'race')
    default:
      return mergedGroups(parts, by === 'in-turn')
  }
}

export function makeOf(making: Making, { startedAt, ...heading }: Heading, open: Open): Make {
  const { by, from, scale, text } = making
  const parts = by === 'hand' ? [] : from.map(({ id }) => open(id))
  const ties = making.ties && open(making.ties.id)
  // Only a race in parts has laps of which a share can be asked. Any other says of each car whether it is classified.
  const classifiedPercent = by === 'parts' ? shareOf(parts.at(-1) as Session) : 0
  return plain({
    type: 'make',
    making: { by, from: by === 'hand' ? from : parts.map(sourceOf), scale, ties: ties && sourceOf(ties), text },
    startedAt,
    reading: { ...heading, classifiedPercent },
    cars: carsOf(making, heading.kind, parts, ties),
    filing: { cars: [] },
  })
}

export function headingOf({ feed, info }: Session): Heading {
  const { name = '', kind = info.kind, utcOffsetMinutes } = feed
  return { name, kind, startedAt: firstHeardAt(info), utcOffsetMinutes }
}

/** `null` where its parts still give the same result. */
export function remakeOf(session: Session, open: Open): Make | null {
  const make = session.made && makeOf(session.made, headingOf(session), open)
  const factsOf = ({ made, feed, cars }: Session): unknown => [made, feed, cars.map(car => car.feed)]
  return make && !same(factsOf(withMadeFacts(session, make)), factsOf(session)) ? make : null
}
