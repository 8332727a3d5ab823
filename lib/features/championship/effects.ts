/** What one race did to each championship that it counts for. */

import { withQuery } from '../../delivery/render/query.js'
import type { Session } from '../../timing/model/snapshot.js'
import type { Standing } from './scoring/championship.js'
import type { PastSessions } from './scoring/scorer.js'
import type { Series } from './scoring/series.js'

const PLACES_TOLD = 3

export interface Effect {
  readonly id: string
  readonly name: string | null
  /** Of the standings after that round. */
  readonly path: string
  readonly standings: readonly Pick<Standing, 'position' | 'name' | 'points' | 'racePoints' | 'gained'>[]
}

export function effectsOf(all: readonly Series[], session: Session, archive: PastSessions): Effect[] {
  const earlier: PastSessions = {
    list: () => archive.list().filter(({ startedAt }) => startedAt < session.info.startedAt),
    session: id => archive.session(id),
  }
  return all.flatMap(({ id, name, scorer }) => {
    const then = scorer.with(session, earlier)
    if (!then.race) return []
    // The season may hold typed results of later rounds.
    const { drivers, entries } = then.round === then.race.round ? then : scorer.with(session, earlier, then.race.round)
    const standings = (drivers.length > 0 ? drivers : entries)
      .filter(({ position }) => position <= PLACES_TOLD)
      .map(({ position, displayName, points, racePoints, gained }) => ({
        position,
        name: displayName,
        points,
        racePoints,
        gained,
      }))
    return {
      id,
      name,
      path: withQuery('/championship', { championship: id, after: String(then.race.round) }),
      standings,
    }
  })
}
