/** A channel's championships: the flag's and the desk's, and what the operator is told about them. */

import { digest } from '../../delivery/render/rendition.js'
import type { Host } from '../../site/feature.js'
import { registerIn } from '../register/index.js'
import { Championships } from './championships.js'
import { remarksOnAll } from './scoring/remarks.js'
import { Scorer } from './scoring/scorer.js'
import type { Series } from './scoring/series.js'
import { importsOf, seriesOf } from './scoring/series.js'

export interface OpenSeason {
  all(): Series[]
  /** All that the standings depend on and that does not come through the log. */
  shape(): unknown
  /** For the desk. */
  remarks(): readonly string[]
}

export function openSeason({ given, records, channel, archive }: Host): OpenSeason {
  const file = given.season
  const made = new Championships(records, given.name, archive)
  let fixed: Series | undefined
  const ofFile = digest(JSON.stringify(file?.season ?? null))
  const all = (): Series[] => {
    const { naming } = registerIn(records, given.name)
    if (file && fixed?.scorer.naming !== naming) fixed = seriesOf(new Scorer(file.season, archive, naming))
    return [...(fixed ? [fixed] : []), ...made.all()]
  }
  return {
    all,
    shape: () => [
      ofFile,
      made.revision,
      importsOf(all(), archive),
      all().length > 0 && registerIn(records, given.name).digest,
    ],
    remarks: () => [...remarksOnAll(all(), channel.newest.session), ...(file?.doubts ?? [])],
  }
}

/** Each once, for an operator who has a season file and no desk. */
export function logRemarks(season: OpenSeason, { channel, logger }: Host): () => void {
  let logged: readonly string[] = []
  let seen = ''
  const follow = (): void => {
    if (season.all().length === 0) return
    // Only other names can bring other remarks, and a race that nobody watches need not be scored.
    const { session, changed } = channel.newest
    const { info, rows } = session
    const now = JSON.stringify([
      info.id,
      info.name,
      info.kind,
      info.status,
      changed.archive,
      rows.map(row => row.name).sort(),
    ])
    if (now === seen) return
    seen = now
    const current = season.remarks()
    for (const remark of current) if (!logged.includes(remark)) logger.warn(remark)
    logged = current
  }
  follow()
  return channel.subscribe(follow)
}
