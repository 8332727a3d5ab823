/** The register of drivers: who is who across all meetings. */

import type { Feature, Host, Stop } from '../../site/feature.js'
import { paperworkOf } from '../meetings/index.js'
import { addRegisterPages } from './desk.js'
import { type Licensed, withLicences } from './edits.js'
import { REGISTER } from './register.js'

export { type Career, careersFound, careersIn, isStart, type Outing, searchFor, tallyOf } from './careers.js'
export { type Register, registerIn } from './register.js'

/** `record` is the name of the one that has changed. */
async function takeLicences(host: Host, record: string): Promise<void> {
  const { meetings } = paperworkOf(host)
  const { records, channel } = meetings
  const meeting = record.split('.').at(-1) ?? ''
  if (meetings.entriesOf(meeting).name !== record) return
  const listed = records
    .read(meetings.entriesOf(meeting))
    .entries.flatMap(({ number, drivers, licences = [] }): Licensed[] =>
      drivers.flatMap((name, at) => (licences[at] ? { channel, meeting, number, name, licence: licences[at] } : [])),
    )
  const entered = records.read(REGISTER)
  if (withLicences(entered, listed) !== entered) await records.change(REGISTER, now => withLicences(now, listed))
}

export const registerFeature: Feature = {
  start: (host): Stop =>
    host.records.subscribe(record =>
      takeLicences(host, record).catch((error: Error) =>
        host.logger.warn(`The licence numbers did not reach the register. Save the entry list again. ${error.message}`),
      ),
    ),
  desk: addRegisterPages,
}
