/** Gives an imported session its meeting, and says which. */

import { filed } from '../../timing/corrections/apply-action.js'
import { plain } from '../../timing/model/patch.js'
import type { Session } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { namedMeeting } from './desk/chosen.js'
import type { Paperwork } from './filing.js'
import { entrantsOf, meetingWith } from './filing.js'
import type { Meeting } from './meeting.js'
import { meetingOfImport } from './proposal.js'

export interface ImportWishes {
  /** An id, or `new`. */
  readonly meeting?: string
  readonly event?: string
  readonly track?: string
  /** Whether the file or the operator gave the date. */
  readonly dated: boolean
}

/** An import takes only what its own meeting says. What is usual today says nothing of 2014. */
export function importedInto(
  paperwork: Paperwork,
  session: Session,
  wishes: ImportWishes,
): { session: Session; meeting: Meeting } {
  const { meetings } = paperwork
  const day = sessionDate(session.info)
  const { event = session.info.event ?? undefined, track = session.info.track ?? undefined, dated } = wishes
  const asked =
    wishes.meeting === undefined
      ? meetingOfImport(meetings.all(), { day, dated, event, track })
      : wishes.meeting !== 'new' && namedMeeting(meetings, wishes.meeting)
  const meeting = asked || meetings.unborn(day)
  const { name, circuit, classifiedPercent } = meeting.details ?? {}
  const terms = plain({
    meeting: meeting.id,
    event: wishes.event ?? name,
    track: wishes.track ?? circuit,
    classifiedPercent,
  })
  const cars = entrantsOf(paperwork, meetingWith(meetings, session, meeting.id), session)
  return { session: filed(session, { terms, cars }, session.updatedAt), meeting }
}
