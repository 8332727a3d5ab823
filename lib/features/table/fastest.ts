import type { Scene } from '../../delivery/render/view.js'
import { fastestAmong } from '../../timing/analysis/result.js'
import type { Bests } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { rowsOf } from './layout.js'

/** The fastest lap or best result of the session or, where a class was asked for, of that class. */
export function fastestShown({ session, query }: Pick<Scene, 'session' | 'query'>): Bests['lap'] {
  if (!query.class) return session.bests.lap
  const rows = rowsOf({ session, query: { class: query.class } })
  if (sportOf(session.info).hasLaps) return fastestAmong(session, rows)
  const results = rows.flatMap(({ number, name, totalMs: ms, classified }) =>
    classified && ms !== null ? { number, name, ms, lap: null } : [],
  )
  return results.sort((a, b) => a.ms - b.ms)[0] ?? null
}
