/** Posting to the notice board. */
import { cleared, NOTICE_KINDS, noticeBoardOf, posted, withdrawn } from '../../meeting/notices.js'
import { wallClockAt } from '../../meeting/timetable/wall-clock.js'
import { trackOffsets } from '../../views/meeting/facts.js'
import { HttpError } from '../../views/render/http-error.js'
import { randomSecret, sha256 } from '../auth/secrets.js'
import { WrongField } from '../forms.js'
import type { Asked, OperatorPages } from '../operator-pages.js'
import type { DeskPage } from '../pages.js'

const LONGEST_TITLE = 200
const LONGEST_TEXT = 10_000
const MOST_NOTICES = 500
const MOST_BYTES = 5 * 1024 * 1024

export function addNoticePages(pages: OperatorPages, timezone: string | undefined): void {
  const { records } = pages
  const document = noticeBoardOf(pages.channel)
  const from = ({ session }: Asked): DeskPage => {
    const offsets = trackOffsets(timezone, session.info)
    const notices = records
      .read(document)
      .notices.map(notice => ({ ...notice, when: wallClockAt(notice.at, offsets).replace('T', ' ') }))
    const facts = { revision: records.revision(document), notices: notices.reverse() }
    return { template: 'meeting/notices', title: 'Notice board', path: '/notices', facts, sessionless: true }
  }
  pages.link('Meeting', '/notices', 'Notice board')
  pages.page('/notices', from)
  pages.form('/notices', {
    from,
    mostBytes: MOST_BYTES,
    save: async ({ form, typed, files, visitor }) => {
      const kind = form.has('kind') ? form.choice('kind', NOTICE_KINDS) : 'bulletin'
      const title = form.line('title', LONGEST_TITLE)
      const text = form.has('text') ? form.text('text', LONGEST_TEXT) : ''
      if (files.file && files.file.bytes.toString('latin1', 0, 5) !== '%PDF-')
        throw new WrongField('file', `${files.file.name} is not a PDF.`)
      if (records.read(document).notices.length >= MOST_NOTICES)
        throw new HttpError(409, `The board takes ${MOST_NOTICES} notices. Clear it for a new meeting.`)
      const file = files.file && (await records.addFile(files.file.bytes))
      const id = sha256(JSON.stringify([typed.id || randomSecret(), kind, title, text, file])).slice(0, 20)
      const notice = { id, kind, title, text, file, author: visitor.name, at: Date.now() }
      await records.change(document, board => posted(board, notice))
    },
  })
  pages.form('/notices/withdraw', {
    from,
    save: async ({ form }) => {
      const id = form.line('notice')
      if (!records.read(document).notices.some(notice => notice.id === id))
        throw new WrongField('notice', 'That notice is not on the board.')
      await records.change(document, board => withdrawn(board, id, Date.now()))
    },
  })
  pages.form('/notices/clear', { from, save: ({ edit }) => edit(document, 'Board cleared', cleared) })
}
