/** How the standings would change if one session read otherwise. */

import type { Session } from '../../../timing/model/snapshot.js'
import { matters } from './results.js'
import type { PastSessions } from './scorer.js'
import { Scorer } from './scorer.js'
import type { Series } from './series.js'

function pointsWith({ scorer }: Series, archive: PastSessions, shown: Session, session: Session): Map<string, number> {
  const { id } = session.info
  const swapped: PastSessions = {
    list: () => archive.list().map(info => (info.id === id ? session.info : info)),
    session: each => (each === id ? session : archive.session(each)),
  }
  // A scorer of its own, since the channel's remembers each session's result by its info.
  const { drivers, entries, teams } = new Scorer(scorer.season, swapped, scorer.naming).with(
    shown.info.id === id ? session : shown,
  )
  return new Map(
    [...drivers, ...entries.map(entry => ({ ...entry, name: `#${entry.name}` })), ...teams].map(({ name, points }) => [
      name,
      points,
    ]),
  )
}

export function pointsChanged(
  all: readonly Series[],
  archive: PastSessions,
  shown: Session,
  before: Session,
  after: Session,
): string[] {
  return all
    .filter(({ scorer }) => matters(scorer.season, before.info) || matters(scorer.season, after.info))
    .flatMap(series => {
      const [old, fresh] = [pointsWith(series, archive, shown, before), pointsWith(series, archive, shown, after)]
      return [...new Set([...old.keys(), ...fresh.keys()])]
        .filter(name => (old.get(name) ?? 0) !== (fresh.get(name) ?? 0))
        .map(name => `${series.name ?? 'Championship'}: ${name} ${old.get(name) ?? 0} → ${fresh.get(name) ?? 0} points`)
    })
}
