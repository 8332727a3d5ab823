/** `/desk/filing`: which meeting a session belongs to, and its date and circuit. */

import { HttpError } from '../../../base/http-error.js'
import type { Asked, OperatorPages, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { sessionChoices } from '../../../desk/pages.js'
import type { Ruling } from '../../../timing/model/action.js'
import { plain } from '../../../timing/model/patch.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { sessionDate } from '../../../timing/model/track-time.js'
import type { Days } from '../meeting.js'
import { labelOf } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import { changesBetween, ruled } from '../past.js'
import { dayTyped, meetingChoices, namedMeeting } from './chosen.js'
import { nameIn } from './details.js'
import { rule } from './past.js'

const PATH = '/filing'
const NEW = 'new'

/** A session that moves takes its new meeting's name and, unless another is typed, its circuit. */
function rulingIn(
  meetings: Meetings,
  { form, typed, session: { info } }: Submitted,
): Extract<Ruling, { type: 'file' }> {
  const date = dayTyped(form, 'date') ?? sessionDate(info)
  const asked = form.optional('meeting') || info.meeting
  const target =
    asked === NEW ? meetings.unborn(date) : asked && asked !== info.meeting && namedMeeting(meetings, asked)
  const track =
    'circuit' in typed && (nameIn(form, 'circuit') ?? null) !== info.track ? (nameIn(form, 'circuit') ?? '') : undefined
  return plain({
    type: 'file',
    ...(target && { meeting: target.id, event: target.name ?? '' }),
    date: date === sessionDate(info) ? undefined : date,
    track: track ?? (target ? (target.circuit ?? undefined) : undefined),
  })
}

function printDays(days: Days | null): string {
  if (!days) return 'none'
  return days.from === days.to ? days.from : `${days.from} to ${days.to}`
}

/** A meeting's days take in all of its sessions, so the one that is left and the one that is joined may both change. */
function daysChangedBy(meetings: Meetings, moved: SessionInfo): string[] {
  const sessions = meetings.sessions().map(info => (info.id === moved.id ? moved : info))
  const after = meetings.all(sessions.sort((a, b) => a.startedAt - b.startedAt))
  return meetings.all().flatMap(meeting => {
    const changed = after.find(({ id }) => id === meeting.id)
    if (!changed) return []
    const [was, is] = [printDays(meeting.days), printDays(changed.days)]
    return was === is ? [] : `the days of the meeting "${labelOf(meeting)}" ${was} → ${is}`
  })
}

export function addFilingPages(pages: OperatorPages, meetings: Meetings): void {
  const from = ({ session }: Asked): DeskPage => {
    const { info } = session
    const facts = {
      meeting: info.meeting,
      date: sessionDate(info),
      circuit: info.track,
      choices: [...meetingChoices(meetings, info.meeting), [NEW, 'A new meeting']],
      sessions: sessionChoices(pages.desk),
    }
    return { template: 'meetings/desk/filing', title: 'Meeting and date', path: PATH, facts: { filing: facts } }
  }

  pages.link('Results', PATH, 'Meeting and date')
  pages.page(PATH, from)
  pages.form(PATH, {
    from,
    question(submitted) {
      const before = submitted.session
      const after = ruled(before, [rulingIn(meetings, submitted)])
      const changes = [
        ...changesBetween(before, after),
        ...daysChangedBy(meetings, after.info),
        ...pages.desk.consequences(before, after),
      ]
      return changes.length > 0
        ? `This changes ${before.info.name ?? 'the session'}: ${changes.join('; ')}.`
        : undefined
    },
    async save(submitted): Promise<void> {
      const { session } = submitted
      if (session.rows.length === 0) throw new HttpError(409, 'This session has no cars yet.')
      const ruling = rulingIn(meetings, submitted)
      if (Object.keys(ruling).length > 1) await rule(submitted, [{ before: session, rulings: [ruling] }])
      await pages.desk.channel.refile()
    },
  })
}
