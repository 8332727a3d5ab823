/** Sessions from before there were meetings name none. They are grouped by the breaks between them, as they were shown then. */

import { filed } from '../../timing/corrections/apply-action.js'
import type { Terms } from '../../timing/model/action.js'
import { plain } from '../../timing/model/patch.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import { MEETING_BREAK_MS, sessionDate } from '../../timing/model/track-time.js'

/** By the id of each session that names no meeting. `infos` are oldest first. */
export function meetingsOfUnfiled(infos: readonly SessionInfo[]): Map<string, string> {
  const runs: SessionInfo[][] = []
  for (const info of infos) {
    const run = runs.at(-1)
    if (run && info.startedAt - (run.at(-1)?.startedAt ?? 0) < MEETING_BREAK_MS) run.push(info)
    else runs.push([info])
  }
  return new Map(
    runs.flatMap(run => {
      const meeting = run.find(info => info.meeting)?.meeting ?? sessionDate(run[0] as SessionInfo)
      return run.filter(info => !info.meeting).map(({ id }) => [id, meeting] as const)
    }),
  )
}

/** Those releases wrote the event's name and the share of laps into the feed, where a resend could now replace them. */
export function termsOfUnfiled({ feed: { event, classifiedPercent } }: Session, meeting: string): Terms {
  return plain({ meeting, event, classifiedPercent })
}

export function withMeeting(session: Session, meeting: string | null | undefined): Session {
  if (session.info.meeting || !meeting) return session
  return filed(session, { terms: termsOfUnfiled(session, meeting), cars: [] }, session.updatedAt)
}
