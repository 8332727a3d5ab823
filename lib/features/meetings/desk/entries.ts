/** The entry list, and where it and the feed disagree. */

import { wantsPage } from '../../../desk/answer.js'
import type { Form } from '../../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { series } from '../../../timing/model/series.js'
import type { Session } from '../../../timing/model/snapshot.js'
import type { ListedCar } from '../entries/entry-list.js'
import { groupNamesOf } from '../entries/entry-list.js'
import type { EntryColumn } from '../entries/headings.js'
import { ENTRY_COLUMNS } from '../entries/headings.js'
import { agrees } from '../entries/match.js'
import type { ChosenColumns } from '../entries/read.js'
import { columnsOfList, readEntryList, UnknownColumns, writeEntryList } from '../entries/read.js'
import type { Paperwork } from '../filing.js'
import { linesOf } from '../filing.js'
import { labelOf } from '../meeting.js'
import { chosenMeeting, meetingDeskPage, nextMeeting } from './chosen.js'
import { afterSaving, pendingIn } from './past.js'
import { sheetIn } from './sheet-form.js'

const COLUMN_NAMES: Readonly<Record<EntryColumn, string>> = {
  number: 'Number',
  driver: 'Driver',
  first: 'First name',
  last: 'Last name',
  codriver: 'Co-driver',
  team: 'Team',
  make: 'Car',
  class: 'Class',
  group: 'Group',
  licence: 'Licence or member number',
}
const MOST_COLUMNS = 60

function doubtsIn(session: Session, lines: ReadonlyMap<string, ListedCar>): { number: string; text: string }[] {
  return session.cars.flatMap(car => {
    const { number, name } = car.feed
    const entry = lines.get(car.key)
    if (!car.listed || (entry && agrees(car, entry) !== false)) return []
    if (entry) return { number, text: `The feed names ${name}, and the list ${entry.drivers.join(' / ')}.` }
    return { number, text: `${name ?? 'It'} fits no line of the list, or more than one.` }
  })
}

/** Numbered fields: `heading1`, and in `column1` what it holds, or nothing. */
function columnsIn(form: Form): ChosenColumns {
  const chosen = series(MOST_COLUMNS, index => index + 1).filter(n => form.has(`heading${n}`))
  return new Map(
    chosen.map(n => [
      form.line(`heading${n}`),
      form.has(`column${n}`) ? form.choice(`column${n}`, ENTRY_COLUMNS) : null,
    ]),
  )
}

/** Of the cars whose lines are not the same in both. */
function changedNumbers(before: readonly ListedCar[], after: readonly ListedCar[]): string[] {
  const [old, fresh] = [before, after].map(list => new Set(list.map(car => JSON.stringify(car))))
  const changed = [...before, ...after].filter(car => old?.has(JSON.stringify(car)) !== fresh?.has(JSON.stringify(car)))
  return [...new Set(changed.map(({ number }) => number))]
}

export function addEntryPages(pages: OperatorPages, paperwork: Paperwork): void {
  const { meetings } = paperwork
  const { records } = meetings

  const from = (asked: Asked, more: object = {}): DeskPage => {
    const { session } = asked
    const meeting = chosenMeeting(meetings, asked)
    const kind = meetings.entriesOf(meeting.id)
    const { entries, unread } = records.read(kind)
    const checked = entries.length > 0 && session.info.meeting === meeting.id
    const facts = {
      revision: records.revision(kind),
      entries,
      unread,
      text: writeEntryList(entries),
      groups: groupNamesOf(entries),
      doubts: checked ? doubtsIn(session, linesOf(meetings, meeting, session)) : null,
      ...more,
    }
    return meetingDeskPage(meetings, meeting, {
      template: 'meetings/desk/entries',
      title: 'Entry list',
      path: '/entries',
      facts,
    })
  }
  /** The text comes back in the box, since a browser cannot be handed a file to send again. */
  const askForColumns = (submitted: Submitted, text: string, columns: UnknownColumns['columns']): Saved => {
    const choices = [['', 'Leave it out'], ...Object.entries(COLUMN_NAMES)]
    return { page: from(submitted, { text, columns: columns.slice(0, MOST_COLUMNS), choices }) }
  }

  pages.link('Meeting', '/entries', 'Entry list')
  pages.page('/entries', asked => from(asked))
  pages.form('/entries', {
    from: asked => from(asked),
    async save(submitted): Promise<Saved> {
      const { form, context } = submitted
      const meeting = form.yes('later') ? nextMeeting(meetings) : chosenMeeting(meetings, submitted)
      const kind = meetings.entriesOf(meeting.id)
      const read = sheetIn(submitted, text => {
        try {
          if (form.yes('choose')) return askForColumns(submitted, text, columnsOfList(text, columnsIn(form)))
          return readEntryList(text, columnsIn(form))
        } catch (error) {
          if (error instanceof UnknownColumns && wantsPage(context))
            return askForColumns(submitted, text, error.columns)
          throw error
        }
      })
      if (!('entries' in read)) return read

      const before = records.read(kind).entries
      // Only what this edit changed, or mending one name would bring an earlier substitute along.
      const scope = {
        matters: ['entries'] as const,
        cars: before.length > 0 ? changedNumbers(before, read.entries) : undefined,
      }
      const earlier = pendingIn(paperwork, meeting, scope)
      await meetings.keep(meeting)
      await submitted.edit(kind, `${labelOf(meeting)}: entry list saved`, list => ({ ...list, ...read }))
      return afterSaving(paperwork, submitted, meeting.id, scope, earlier)
    },
  })
}
