/** The entry list, and where it and the feed disagree. */
import type { EntryKeeper } from '../../live/entry-keeper.js'
import { entryListOf } from '../../meeting/entries/entry-list.js'
import { agrees } from '../../meeting/entries/match.js'
import { readEntryList, writeEntryList } from '../../meeting/entries/read.js'
import { meetingStart } from '../../meeting/sessions.js'
import type { Session } from '../../timing/model/snapshot.js'
import type { Asked, OperatorPages } from '../operator-pages.js'
import type { DeskPage } from '../pages.js'
import { sheetIn } from './sheet-form.js'

function doubtsIn(session: Session, keeper: EntryKeeper): { number: string; text: string }[] {
  const matched = keeper.match(session)
  return session.cars.flatMap(car => {
    const { number, name } = car.feed
    const entry = matched.get(car.key)
    if (!car.listed || (entry && agrees(car, entry) !== false)) return []
    if (entry) return { number, text: `The feed names ${name}, and the list ${entry.drivers.join(' / ')}.` }
    return { number, text: `${name ?? 'It'} fits no line of the list, or more than one.` }
  })
}

export function addEntryPages(pages: OperatorPages, keeper: EntryKeeper): void {
  const { records } = pages
  const document = entryListOf(pages.channel)
  const start = (): number => meetingStart(keeper.sessions(), Date.now())
  const runBefore = (instant: number): number => {
    const first = start()
    return keeper.sessions().filter(({ startedAt }) => startedAt >= first && startedAt < instant).length
  }
  const from = ({ session }: Asked): DeskPage => {
    const { entries, unread, from: since } = records.read(document)
    const facts = {
      revision: records.revision(document),
      entries,
      unread,
      text: writeEntryList(entries),
      groups: [...new Set(entries.flatMap(({ group }) => group ?? []))],
      run: runBefore(Date.now()),
      laterOnly: runBefore(since) > 0,
      doubts: entries.length > 0 && session.info.startedAt >= since ? doubtsIn(session, keeper) : null,
    }
    return { template: 'meeting/entries', title: 'Entry list', path: '/entries', facts, sessionless: true }
  }
  pages.link('Meeting', '/entries', 'Entry list')
  pages.page('/entries', from)
  pages.form('/entries', {
    from,
    save: async submitted => {
      const { form } = submitted
      const read = sheetIn(submitted, readEntryList)
      await submitted.edit(document, 'Entry list saved', before => {
        // A list that already left out some sessions goes on leaving out just those.
        const later = runBefore(before.from) > 0 ? before.from : Date.now()
        return { ...read, from: form.yes('later') ? later : start() }
      })
      await keeper.settled()
    },
  })
}
