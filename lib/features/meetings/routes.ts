/** The calendar, and each meeting's home, timetable, entry list and notice board: for good, and at today's addresses. */

import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { HttpError } from '../../base/http-error.js'
import { dataTypeOf, originOf, queryOf, searchOf } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { uploaded } from '../../delivery/http/uploaded.js'
import { dataHeaders, OPEN_TO_ALL } from '../../delivery/render/cache.js'
import { encodeData } from '../../delivery/render/encode.js'
import { commaList } from '../../delivery/render/query.js'
import { Rendition } from '../../delivery/render/rendition.js'
import { BYTE_ORDER_MARK, CSV_TYPE, writeCsv } from '../api/index.js'
import { CLUB } from '../club/index.js'
import { meetingData, meetingItem } from './data.js'
import type { Paperwork } from './filing.js'
import { calendarPage } from './pages/calendar.js'
import { entriesPage } from './pages/entries.js'
import { homePage } from './pages/home.js'
import { attachmentName, meetingLinksOnNode } from './pages/links.js'
import { noticesPage } from './pages/notices.js'
import { posterPage } from './pages/poster.js'
import type { MeetingPage, MeetingScene } from './pages/scene.js'
import { CALENDAR_TYPE, timetableCalendar, timetablePage } from './pages/timetable.js'
import type { MeetingVisit } from './visit.js'
import { meetingVisit } from './visit.js'

const PAGES = { timetable: timetablePage, entries: entriesPage, notices: noticesPage }

export function addMeetingRoutes(router: Router, channelSite: ChannelSite, paperwork: Paperwork): void {
  const { cache } = channelSite
  const { base } = cache.site
  const { meetings } = paperwork
  const { records } = meetings
  const visitOf = (context: RouterContext): MeetingVisit => meetingVisit(context, channelSite, paperwork)
  const show = (paths: string[], pageOf: (scene: MeetingScene, visit: MeetingVisit) => MeetingPage): void => {
    router.get(paths, async context => {
      const visit = visitOf(context)
      const scene = await visit.scene()
      visit.answer(() => pageOf(scene, visit))
    })
  }

  show(['/meetings'], (scene, visit) => calendarPage(visit.meetings, scene, visit.today))
  show(['/home', '/meetings/:id'], homePage)
  for (const [name, pageOf] of Object.entries(PAGES)) show([`/${name}`, `/meetings/:id/${name}`], pageOf)

  router.get('/poster', async context => {
    const visit = visitOf(context)
    const scene = await visit.scene()
    const address = `${records.read(CLUB).address ?? originOf(context)}${base}/`
    visit.answer(() => posterPage(scene, address), address)
  })

  router.get(['/timetable.ics', '/meetings/:id/timetable.ics'], async context => {
    const visit = visitOf(context)
    const scene = await visit.scene()
    // A calendar without an event is not valid.
    if (scene.slots.length === 0) throw new HttpError(404, 'There is no timetable yet.')
    const headers = { ...OPEN_TO_ALL, 'Content-Type': CALENDAR_TYPE }
    send(
      context,
      cache.once(visit.key, () => new Rendition(timetableCalendar(scene), headers)),
    )
  })

  router.get('/meetings/:id/notices/:name', async context => {
    const { notices } = await visitOf(context).scene()
    const { name } = context.params
    const file = notices.find(each => attachmentName(each) === name && !each.withdrawnAt)?.file
    const headers = { 'Content-Type': 'application/pdf', 'Content-Disposition': `attachment; filename="${name}"` }
    if (file)
      send(
        context,
        cache.once(`${context.path} ${file}`, () => uploaded(records, file, headers)),
      )
  })

  // Numbers begin again at each meeting, and an address must not. So the short one stays with the first that had it.
  router.get('/notices/:name', context => {
    const [first] = visitOf(context)
      .meetings.flatMap(({ id }) => records.read(meetings.noticesOf(id)).notices.map(notice => ({ id, notice })))
      .filter(({ notice }) => attachmentName(notice) === context.params.name)
      .sort((a, b) => a.notice.at - b.notice.at)
    if (first) context.redirect(meetingLinksOnNode(base, first.id, true).attachment(first.notice) + context.search)
  })

  const sendData = (context: RouterContext, data: object): void => {
    const [{ fields }, type] = [queryOf(searchOf(context), { fields: commaList }), dataTypeOf(context)]
    send(context, new Rendition(encodeData(data, type, fields), dataHeaders(type)))
  }
  const listed = (context: RouterContext): ReturnType<typeof meetingItem>[] =>
    visitOf(context).meetings.map(meetingItem).reverse()

  router.get('/api/v1/meetings', context => sendData(context, { meetings: listed(context) }))
  router.get('/api/v1/meetings.csv', context => {
    const lines = [['id', 'name', 'circuit', 'from', 'to'], ...listed(context).map(item => Object.values(item))]
    send(
      context,
      new Rendition(BYTE_ORDER_MARK + writeCsv(lines, queryOf(searchOf(context)).lang), dataHeaders(CSV_TYPE)),
    )
  })
  router.get('/api/v1/meetings/:id', async context => {
    const visit = visitOf(context)
    sendData(context, meetingData(await visit.scene(), visit.covers))
  })
}
