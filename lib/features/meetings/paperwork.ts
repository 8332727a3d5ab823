/** A channel's meetings and papers, for a node and for a command alike. */

import { deskSettingsOf } from '../../site/desk-settings.js'
import type { Archive } from '../../store/archive/archive.js'
import type { Records } from '../../store/records/records.js'
import type { Session } from '../../timing/model/snapshot.js'
import { Papers } from '../papers/index.js'
import type { Paperwork } from './filing.js'
import type { Usual } from './meetings.js'
import { Meetings } from './meetings.js'

export function openPaperwork(
  records: Records,
  name: string,
  archive: Archive,
  shown: () => Session | undefined,
  flags: Usual,
): Paperwork {
  const { event, timezone, classifiedPercent } = flags
  const usual = (): Usual => deskSettingsOf(records, name)
  const meetings = new Meetings({ records, name, archive, shown, usual, fixed: { event, timezone, classifiedPercent } })
  return { meetings, papers: new Papers(records, name) }
}
