/** A channel's meetings and papers, for a node and for a command alike. */
import type { Archive } from '../../archive/archive.js'
import type { Paperwork, Usual } from '../../features/meetings/index.js'
import { Meetings } from '../../features/meetings/index.js'
import { Papers } from '../../papers/papers.js'
import type { Records } from '../../store/records/records.js'
import type { Session } from '../../timing/model/snapshot.js'
import { deskSettingsOf } from './desk-settings.js'

export function paperworkOf(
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
