/** The championships of one channel. */

import { nameKey } from '../../../base/names.js'
import { isImported } from '../../../store/archive/imports.js'
import { couldCount, slotIfShown } from './calendar.js'
import type { PastSessions, Scorer } from './scorer.js'

/** One championship, as it is listed and scored. */
export interface Series {
  readonly id: string
  readonly name: string | null
  readonly class: string | null
  /** It was given as a file at the start, and the desk cannot change it. */
  readonly fixed: boolean
  readonly scorer: Scorer
}

/** The id of the one that was given as a file at the start. */
export const FIXED_ID = 'season'

export function seriesOf(scorer: Scorer, id: string = FIXED_ID): Series {
  return { id, name: scorer.season.name, class: scorer.season.class, fixed: id === FIXED_ID, scorer }
}

/** A class's own championships; where it has none, those that are open to all; failing that, all. */
export function seriesOfClass(all: readonly Series[], name: string | undefined): readonly Series[] {
  if (!name) return all
  const own = all.filter(series => series.class !== null && nameKey(series.class) === nameKey(name))
  return [own, all.filter(series => series.class === null)].find(some => some.length > 0) ?? all
}

/** The imported sessions that may count. An import passes the log by, so no version tells of it. */
export function importsOf(all: readonly Series[], archive: PastSessions | undefined): string[] {
  if (all.length === 0) return []
  const imported = archive?.list().filter(({ id }) => isImported(id)) ?? []
  return imported
    .filter(info =>
      all.some(({ scorer: { season } }) => (season.follows ? couldCount(season, info) : slotIfShown(season, info))),
    )
    .map(({ id }) => id)
}
