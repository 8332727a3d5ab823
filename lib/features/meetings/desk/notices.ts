/** Posting to a meeting's notice board. */

import { HttpError } from '../../../base/http-error.js'
import { randomSecret, sha256 } from '../../../desk/auth/secrets.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, OperatorPages } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { labelOf } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import { NOTICE_KINDS, noticesAt, posted, withdrawn } from '../notices.js'
import { wallClockAt } from '../timetable/wall-clock.js'
import { chosenMeeting, meetingDeskPage } from './chosen.js'

const LONGEST_TITLE = 200
const LONGEST_TEXT = 10_000
const MOST_NOTICES = 500
const MOST_BYTES = 5 * 1024 * 1024

export function addNoticePages(pages: OperatorPages, meetings: Meetings): void {
  const { records } = meetings
  const from = (asked: Asked): DeskPage => {
    const meeting = chosenMeeting(meetings, asked)
    const [kind, offsets] = [meetings.noticesOf(meeting.id), meetings.offsetsOf(meeting)]
    const notices = noticesAt(records.read(kind)).map(notice => ({
      ...notice,
      when: wallClockAt(notice.at, offsets).replace('T', ' '),
    }))
    const facts = { revision: records.revision(kind), notices }
    return meetingDeskPage(meetings, meeting, {
      template: 'meetings/desk/notices',
      title: 'Notice board',
      path: '/notices',
      facts,
    })
  }

  pages.link('Meeting', '/notices', 'Notice board')
  pages.page('/notices', from)
  pages.form('/notices', {
    from,
    mostBytes: MOST_BYTES,
    save: async submitted => {
      const { form, typed, files, visitor } = submitted
      const meeting = chosenMeeting(meetings, submitted)
      const board = meetings.noticesOf(meeting.id)
      const kind = form.has('kind') ? form.choice('kind', NOTICE_KINDS) : 'bulletin'
      const title = form.line('title', LONGEST_TITLE)
      const text = form.has('text') ? form.text('text', LONGEST_TEXT) : ''
      if (files.file && files.file.bytes.toString('latin1', 0, 5) !== '%PDF-')
        throw new WrongField('file', `${files.file.name} is not a PDF.`)
      if (records.read(board).notices.length >= MOST_NOTICES)
        throw new HttpError(409, `A meeting's board takes ${MOST_NOTICES} notices.`)
      const file = files.file && (await records.addFile(files.file.bytes))
      const id = sha256(JSON.stringify([typed.id || randomSecret(), kind, title, text, file])).slice(0, 20)
      await meetings.keep(meeting)
      await records.change(board, before =>
        posted(before, { id, kind, title, text, file, author: visitor.name, at: Date.now() }),
      )
    },
  })
  pages.form('/notices/withdraw', {
    from,
    save: submitted => {
      const id = submitted.form.line('notice')
      const board = meetings.noticesOf(chosenMeeting(meetings, submitted).id)
      const notice = records.read(board).notices.find(each => each.id === id)
      if (!notice) throw new WrongField('notice', 'That notice is not on the board.')
      return submitted.edit(board, `"${notice.title}" withdrawn`, before => withdrawn(before, Date.now(), id))
    },
  })
  pages.form('/notices/clear', {
    from,
    save: submitted => {
      const meeting = chosenMeeting(meetings, submitted)
      return submitted.edit(meetings.noticesOf(meeting.id), `${labelOf(meeting)}: every notice withdrawn`, before =>
        withdrawn(before, Date.now()),
      )
    },
  })
}
