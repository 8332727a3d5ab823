/** A meeting's limits on a driver's time at the wheel. One that has set none keeps those of the meeting before. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Meetings } from '../meetings/index.js'
import type { DriverLimitsV1 } from './stored/v1.js'

const DRIVER_LIMITS: RecordKind<DriverLimitsV1> = {
  name: 'driver-limits',
  format: new StoredFormat('driver-limits'),
  empty: [],
}

export function driverLimitsOf({ channel }: Meetings, meeting: string): RecordKind<DriverLimitsV1> {
  return recordOf(DRIVER_LIMITS, channel, meeting)
}

/** The meetings that have limits of their own, by their ids, which begin with a day. */
function settingLimits(meetings: Meetings): string[] {
  const { records } = meetings
  return records
    .read(meetings.kind)
    .flatMap(({ id, deleted }) => (!deleted && records.revision(driverLimitsOf(meetings, id)) > 0 ? id : []))
    .sort()
}

/** Before the first of them, those that the channel had when it knew no meetings. */
export function limitsAt(meetings: Meetings, meeting: string | null): DriverLimitsV1 {
  const id = settingLimits(meetings).findLast(each => meeting === null || each <= meeting)
  return meetings.records.read(id ? driverLimitsOf(meetings, id) : recordOf(DRIVER_LIMITS, meetings.channel))
}

/** It changes whenever any meeting's limits do. */
export function limitsShape(meetings: Meetings): unknown {
  return settingLimits(meetings).map(id => meetings.records.revision(driverLimitsOf(meetings, id)))
}
