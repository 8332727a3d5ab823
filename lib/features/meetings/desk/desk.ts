/** In the order in which a meeting is prepared. */
import type { OperatorPages } from '../../../desk/operator-pages.js'
import type { Paperwork } from '../filing.js'
import { addEntryPages } from './entries.js'
import { addMeetingPages } from './meetings.js'
import { addNoticePages } from './notices.js'
import { addPastPages } from './past.js'
import { addFilingPages } from './session.js'
import { addTimetablePages } from './timetable.js'
export function addMeetingDesk(pages: OperatorPages, paperwork: Paperwork): void {
  addMeetingPages(pages, paperwork)
  addTimetablePages(pages, paperwork.meetings)
  addEntryPages(pages, paperwork)
  addNoticePages(pages, paperwork.meetings)
  addPastPages(pages, paperwork)
  addFilingPages(pages, paperwork.meetings)
}
