/** The calendar and each meeting's pages as files. The current meeting's stand at the export's root too. */

import { nameKey } from '../../base/names.js'
import type { Query } from '../../delivery/render/query.js'
import type { Site } from '../../delivery/render/view.js'
import { wordsIn } from '../../delivery/render/words.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { Session } from '../../timing/model/snapshot.js'
import { EXPORTED_PAPERS, sourceOf } from '../papers/index.js'
import type { File } from '../results/index.js'
import { pageOf } from '../results/index.js'
import { meetingItem } from './data.js'
import type { Paperwork } from './filing.js'
import type { Meeting } from './meeting.js'
import type { Meetings } from './meetings.js'
import { noticesAt } from './notices.js'
import { calendarPage } from './pages/calendar.js'
import { entriesPage } from './pages/entries.js'
import { homePage } from './pages/home.js'
import type { MeetingLinks } from './pages/links.js'
import { attachmentName } from './pages/links.js'
import { noticesPage } from './pages/notices.js'
import { posterPage } from './pages/poster.js'
import type { MeetingPage, MeetingScene } from './pages/scene.js'
import { meetingScene } from './pages/scene.js'
import { timetableCalendar, timetablePage } from './pages/timetable.js'

/** `toRoot` leads from the page to the root of the export. */
function exportedLinks(toRoot: string, meeting: string): MeetingLinks {
  return {
    home: 'index.html',
    timetable: 'timetable.html',
    calendar: 'timetable.ics',
    entries: 'entries.html',
    notices: 'notices.html',
    meetings: `${toRoot}meetings.html`,
    drivers: `${toRoot}drivers.html`,
    poster: null,
    live: null,
    meeting: id => `${toRoot}${folderOf(id)}index.html`,
    session: id => `${toRoot}${id}/index.html`,
    papers: id => ({ ...EXPORTED_PAPERS, folder: `${toRoot}${id}/` }),
    driver: name => `${toRoot}drivers.html#${encodeURIComponent(driverAnchor(name))}`,
    attachment: notice => `${toRoot}${folderOf(meeting)}notices/${attachmentName(notice)}`,
  }
}

export function driverAnchor(name: string): string {
  return `driver-${nameKey(name).toWellFormed().replaceAll(' ', '-')}`
}

function folderOf(id: string): string {
  return `meetings/${id}/`
}

/** What an earlier export may have left, and must be there no longer. */
export function withdrawnFiles(meetings: Meetings): string[] {
  return meetings.all().flatMap(({ id }) =>
    noticesAt(meetings.records.read(meetings.noticesOf(id)))
      .filter(({ file, withdrawnAt }) => file && withdrawnAt)
      .flatMap(notice => [folderOf(id), ''].map(folder => `${folder}notices/${attachmentName(notice)}`)),
  )
}

/** Whether the operator has saved anything for a meeting to show. */
export function hasPaperwork(meetings: Meetings): boolean {
  const kindsOf = ({ id }: Meeting): RecordKind<unknown>[] => [
    meetings.timetableOf(id),
    meetings.entriesOf(id),
    meetings.noticesOf(id),
  ]
  return meetings.all().some(each => kindsOf(each).some(kind => meetings.records.revision(kind) > 0))
}

export class ExportedMeetings {
  readonly #paperwork: Paperwork
  readonly #site: Site
  readonly #query: Query

  constructor(paperwork: Paperwork, site: Site, query: Query) {
    this.#paperwork = paperwork
    this.#site = site
    this.#query = query
  }

  /** Of the current meeting, for a page at the root. */
  scene(): MeetingScene {
    return this.#sceneOf(this.#paperwork.meetings.current(Date.now()), '')
  }

  *files(): Generator<File> {
    const { meetings } = this.#paperwork
    yield this.#page('', 'meetings.html', calendarPage(meetings.all(), this.scene(), undefined))
    yield ['meetings.json', JSON.stringify({ meetings: meetings.all().map(meetingItem).reverse() })]
    for (const meeting of meetings.all()) {
      const scene = this.#sceneOf(meeting, '../../')
      yield* this.#pages(scene, folderOf(meeting.id))
      for (const notice of scene.notices) {
        const bytes = notice.file && !notice.withdrawnAt && meetings.records.file(notice.file)
        if (bytes) yield [`${folderOf(meeting.id)}notices/${attachmentName(notice)}`, bytes]
      }
    }
  }

  /** `address` is the live page's, for the poster. */
  *rootFiles(address: string | undefined): Generator<File> {
    const current = this.scene()
    const scene = { ...current, links: { ...current.links, poster: address ? 'poster.html' : null } }
    yield* this.#pages(scene, '')
    if (address) yield this.#page('', 'poster.html', posterPage(scene, address))
  }

  #sceneOf(meeting: Meeting, toRoot: string): MeetingScene {
    const { meetings } = this.#paperwork
    const { lang } = this.#query
    const open = (id: string): Session | undefined => meetings.session(id)
    const links = exportedLinks(toRoot, meeting.id)
    const sight = { open, sourceOf: (id: string) => [open(id) ?? []].flat().map(sourceOf)[0] }
    return meetingScene(
      this.#paperwork,
      meeting,
      { site: this.#site, links, t: wordsIn(lang), language: lang ?? 'en' },
      sight,
    )
  }

  *#pages(scene: MeetingScene, folder: string): Generator<File> {
    const { links } = scene
    yield this.#page(folder, links.home, homePage(scene))
    yield this.#page(folder, links.timetable, timetablePage(scene))
    yield this.#page(folder, links.entries, entriesPage(scene))
    yield this.#page(folder, links.notices, noticesPage(scene))
    if (scene.slots.length > 0) yield [folder + links.calendar, timetableCalendar(scene)]
  }

  #page(folder: string, name: string, page: MeetingPage): File {
    return [folder + name, pageOf(this.#site, this.#query, page, folder && '../../', folder + name)]
  }
}
