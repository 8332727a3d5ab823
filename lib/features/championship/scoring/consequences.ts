/** How the standings would change if one session read otherwise. */

import { slotOf } from './calendar.js'
import type { Race } from './championship.js'
import type { PastSessions } from './scorer.js'
import { Scorer } from './scorer.js'
import type { Series } from './series.js'

function pointsWith({ scorer }: Series, archive: PastSessions, shown: Race, session: Race): Map<string, number> {
  const { id } = session.info
  const swapped: PastSessions = {
    list: () => archive.list().map(info => (info.id === id ? session.info : info)),
    session: each => (each === id ? session : archive.session(each)),
  }
  // A scorer of its own, since the channel's remembers each session's rows by its info.
  const { drivers, teams } = new Scorer(scorer.season, swapped).with(shown.info.id === id ? session : shown)
  return new Map([...drivers, ...teams].map(({ name, points }) => [name, points]))
}

export function pointsChanged(
  all: readonly Series[],
  archive: PastSessions,
  shown: Race,
  before: Race,
  after: Race,
): string[] {
  return all
    .filter(({ scorer }) => slotOf(scorer.season, before.info) ?? slotOf(scorer.season, after.info))
    .flatMap(series => {
      const [old, fresh] = [pointsWith(series, archive, shown, before), pointsWith(series, archive, shown, after)]
      return [...new Set([...old.keys(), ...fresh.keys()])]
        .filter(name => (old.get(name) ?? 0) !== (fresh.get(name) ?? 0))
        .map(name => `${series.name ?? 'Championship'}: ${name} ${old.get(name) ?? 0} → ${fresh.get(name) ?? 0} points`)
    })
}
