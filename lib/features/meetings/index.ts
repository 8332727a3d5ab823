/** Meetings: the calendar, and each one's timetable, entries and notices. */
import type { Feature, Host, Stop } from '../../site/feature.js'
import { perChannel } from '../../site/feature.js'
import { MeetingClerk } from './clerk.js'
import { addMeetingDesk } from './desk/desk.js'
import type { Paperwork } from './filing.js'
import { migrateMeetings } from './migrate.js'
import { openPaperwork } from './paperwork.js'
import { remarksOnMeeting } from './remarks.js'
import { addMeetingRoutes } from './routes.js'

export {
  chosenMeeting,
  dayTyped,
  meetingChoices,
  meetingDeskPage,
  meetingIdAsked,
  namedMeeting,
} from './desk/chosen.js'
export { nameIn, percentIn, saveDetails, zoneIn } from './desk/details.js'
export { afterSaving, pendingIn } from './desk/past.js'
export { sheetIn } from './desk/sheet-form.js'
export { driverAnchor, ExportedMeetings, hasPaperwork, withdrawnFiles } from './export.js'
export type { Paperwork } from './filing.js'
export { cellsUnder, cellText, headedSheet } from './headed-sheet.js'
export { importedInto } from './import.js'
export { labelOf, type Meeting } from './meeting.js'
export { Meetings } from './meetings.js'
export { migrateMeetings } from './migrate.js'
export { instantOf, wallClockAt } from './timetable/wall-clock.js'

export const paperworkOf: (host: Host) => Paperwork = perChannel(({ records, given, archive, channel }) =>
  openPaperwork(records, given.name, archive, () => channel.newest.session, given),
)

export const meetingsFeature: Feature = {
  async start(host): Promise<Stop> {
    const { channel, records, logger } = host
    const clerk = new MeetingClerk(
      paperworkOf(host),
      info => host.features.flatMap(each => each.terms?.(host, info) ?? [])[0],
    )
    channel.fileBy(clerk)
    await channel.refile()
    await migrateMeetings(paperworkOf(host).meetings).catch((error: Error) =>
      logger.error(`The timetable, entries and notices are not a meeting's yet, and are not shown. ${error.message}`),
    )
    return records.subscribe(changed => {
      clerk.forget()
      if (/^(meetings|settings|timetable|entries|issues)\./.test(changed)) void channel.refile()
    })
  },
  menu: { path: '/home', name: t => t('Meeting'), unpinned: true },
  routes: (router, site, host) => addMeetingRoutes(router, site, paperworkOf(host)),
  desk: (pages, host) => addMeetingDesk(pages, paperworkOf(host)),
  remarks: host => remarksOnMeeting(paperworkOf(host), Date.now()),
}
