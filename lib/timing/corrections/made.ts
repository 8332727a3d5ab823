/** The facts of a session that the desk has made. */
import { blankSession } from '../changes/session.js'
import type { Make } from '../model/action.js'
import { newCar } from '../model/car.js'
import type { Session } from '../model/snapshot.js'

/** What the first `make` is applied to. */
export function unmade(id: string): Session {
  const blank = blankSession()
  return { ...blank, info: { ...blank.info, id }, past: true }
}

export function withMadeFacts(session: Session, { making, startedAt, reading, cars }: Make): Session {
  return {
    ...session,
    info: { ...session.info, startedAt, movedMs: 0 },
    updatedAt: startedAt,
    feed: { ...reading, flag: 'chequered', phase: 'finished' },
    flagFell: true,
    cars: cars.map(({ points, ...feed }) => ({ ...newCar(feed.id ?? feed.number), feed, tookFlag: true })),
    rows: [],
    uncorrected: null,
    made: {
      ...making,
      points: cars.flatMap(({ id, number, points }) => (points === undefined ? [] : [[id ?? number, points] as const])),
    },
  }
}
