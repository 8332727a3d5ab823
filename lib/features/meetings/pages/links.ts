/** Where a meeting's pages are: on a node, or as exported files. */

import { withQuery } from '../../../delivery/render/query.js'
import type { PaperLinks } from '../../papers/index.js'
import { papersOnNode } from '../../papers/index.js'
import type { Notice } from '../notices.js'

export interface MeetingLinks {
  readonly home: string
  readonly timetable: string
  readonly calendar: string
  readonly entries: string
  readonly notices: string
  readonly meetings: string
  readonly drivers: string
  readonly poster: string | null
  /** Only a node has one. */
  readonly live: string | null
  meeting(id: string): string
  session(id: string): string
  papers(session: string): PaperLinks
  driver(name: string, number: string): string
  attachment(notice: Notice): string
}

export function attachmentName({ kind, number }: Notice): string {
  return `${kind}-${number}.pdf`
}

/** Today's addresses lead to each other, but a numbered document is only ever linked where it stays. */
export function meetingLinksOnNode(base: string, id: string, permanent: boolean): MeetingLinks {
  const meeting = (each: string): string => `${base}/meetings/${each}`
  const own = permanent ? meeting(id) : base
  return {
    home: permanent ? own : `${base}/home`,
    timetable: `${own}/timetable`,
    calendar: `${own}/timetable.ics`,
    entries: `${own}/entries`,
    notices: `${own}/notices`,
    meetings: `${base}/meetings`,
    drivers: `${base}/drivers`,
    poster: permanent ? null : `${base}/poster`,
    live: `${base}/`,
    meeting,
    session: session => `${base}/sessions/${session}`,
    papers: session => papersOnNode(base, session),
    driver: (driver, number) => withQuery(`${base}/drivers`, { driver, meeting: id, number }),
    attachment: notice => `${meeting(id)}/notices/${attachmentName(notice)}`,
  }
}
