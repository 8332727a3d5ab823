/** The timetable: typing it, slipping it, and saying which session an item was. */
import type { EntryKeeper } from '../../live/entry-keeper.js'
import { readTimetable, writeTimetable } from '../../meeting/timetable/read.js'
import { type Slot, slotsOf, toCome } from '../../meeting/timetable/ties.js'
import {
  dayOf,
  edited,
  type Item,
  retyped,
  slipped,
  startOf,
  timetableOf,
  titleOf,
} from '../../meeting/timetable/timetable.js'
import { type Offsets, wallClockAt } from '../../meeting/timetable/wall-clock.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { trackOffsets } from '../../views/meeting/facts.js'
import { HttpError } from '../../views/render/http-error.js'
import { type Form, WrongField } from '../forms.js'
import type { OperatorPages } from '../operator-pages.js'
import type { DeskPage } from '../pages.js'
import { sheetIn } from './sheet-form.js'

const SLIP_MINUTES = 10
const MOST_SLIP_MINUTES = 12 * 60
const SESSIONS_OFFERED = 60
/** In place of a session's id. */
const NONE = 'none'

function itemIn(form: Form, items: readonly Item[]): Item {
  const item = items.find(({ id }) => id === form.line('item'))
  if (item) return item
  throw new WrongField('item', 'That item is no longer in the timetable.')
}

function minutesIn(form: Form): number {
  const text = form.optional('minutes') || String(SLIP_MINUTES)
  if (/^[-+]?\d+$/.test(text) && Math.abs(Number(text)) <= MOST_SLIP_MINUTES) return Number(text)
  throw new WrongField('minutes', `Give whole minutes, such as 10 or -10, and at most ${MOST_SLIP_MINUTES}.`)
}

function firstDayIn(form: Form, usual: string): string {
  const day = form.optional('day') || usual
  if (/^2\d{3}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day)) return day
  throw new WrongField('day', 'Write the day as 2026-05-03.')
}

export function addTimetablePages(pages: OperatorPages, keeper: EntryKeeper, timezone: string | undefined): void {
  const { records } = pages
  const document = timetableOf(pages.channel)
  const shown = (): SessionInfo[] => keeper.sessions().filter(({ hidden }) => !hidden)
  const offsets = (): Offsets => trackOffsets(timezone, pages.desk.channel.newest.session.info)
  const today = (): string => wallClockAt(Date.now(), offsets()).slice(0, 10)
  const slots = (items: readonly Item[]): Slot[] => slotsOf(items, shown(), offsets())
  const nextIn = (items: readonly Item[]): Item | undefined => toCome(slots(items), Date.now(), offsets())[0]?.item
  const change = (form: Form, edit: (items: readonly Item[]) => readonly Item[]): Promise<void> =>
    records.change(document, timetable => edited(timetable, edit(timetable.items), Date.now()), {
      revision: form.has('revision') ? form.whole('revision') : undefined,
    })

  const from = (): DeskPage => {
    const { items } = records.read(document)
    const tied = items.map(({ session }) => session)
    const facts = {
      revision: records.revision(document),
      timezone,
      day: today(),
      text: writeTimetable(items),
      next: nextIn(items)?.id,
      items: slots(items).map(({ item, session }) => ({
        ...item,
        title: titleOf(item),
        day: dayOf(item),
        time: startOf(item).slice(11),
        overruled: item.session === null ? NONE : (item.session ?? ''),
        session: session ? { id: session.id, name: session.name ?? session.id } : null,
      })),
      sessions: shown()
        .reverse()
        .filter(({ id }, index) => index < SESSIONS_OFFERED || tied.includes(id))
        .map(({ id, name, startedAt }) => ({
          id,
          name: name ?? id,
          at: wallClockAt(startedAt, offsets()).replace('T', ' '),
        })),
    }
    return { template: 'meeting/timetable', title: 'Timetable', path: '/timetable', facts, sessionless: true }
  }
  pages.link('Meeting', '/timetable', 'Timetable')
  pages.page('/timetable', from)
  pages.form('/timetable', {
    from,
    save: submitted => {
      const day = firstDayIn(submitted.form, today())
      const typed = sheetIn(submitted, text => readTimetable(text, day))
      return change(submitted.form, items => retyped(items, typed))
    },
  })
  pages.form('/timetable/slip', {
    from,
    save: ({ form }) =>
      change(form, items => {
        const first = form.has('item') ? itemIn(form, items) : nextIn(items)
        if (!first) throw new HttpError(409, 'Nothing is still to come. Name the item to move from.')
        return slipped(items, first, minutesIn(form))
      }),
  })
  pages.form('/timetable/tie', {
    from,
    save: ({ form }) => {
      const said = form.optional('was')
      if (said && said !== NONE && !shown().some(({ id }) => id === said))
        throw new WrongField('was', 'There is no such session.')
      const session = said === NONE ? null : said || undefined
      return change(form, items => {
        const chosen = itemIn(form, items)
        return items.map(item => {
          if (item === chosen) return { ...item, session }
          return session && item.session === session ? { ...item, session: undefined } : item
        })
      })
    },
  })
}
