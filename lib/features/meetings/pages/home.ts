/** The meeting's home page: what is on, what is next, and each result. */

import { FLAG_NAMES, printGap, sessionTitle } from '../../../delivery/render/printing.js'
import { statusOf } from '../../results/index.js'
import type { Result } from '../results.js'
import { dayOf } from '../timetable/timetable.js'
import { wallClockAt } from '../timetable/wall-clock.js'
import { noticeLine } from './notices.js'
import { type MeetingPage, type MeetingScene, meetingPage, printDay, printMoment } from './scene.js'
import { comingIn, slotLine } from './timetable.js'

const PODIUM = 3
const COMING_SHOWN = 4
const NOTICES_SHOWN = 3

function card({ info, finishers }: Result, scene: MeetingScene): object {
  const { t, links, onNow } = scene
  const placed = finishers.filter(({ position }) => position !== null)
  const top = info.rankedByClass ? placed.filter(({ position }) => position === 1) : placed.slice(0, PODIUM)
  return {
    title: sessionTitle(info, t),
    href: links.session(info.id),
    when: printMoment(info.startedAt, scene),
    status: statusOf(info, info.id === onNow, t),
    official: info.status === 'official',
    flag: info.flag && { name: info.flag, text: t(FLAG_NAMES[info.flag]) },
    lap: info.lap && info.laps && t('Lap {lap}/{laps}', { lap: info.lap, laps: info.laps }),
    top: top.map(each => ({ ...each, time: (each.position !== 1 && printGap(each.gap, t, info.sport)) || each.time })),
  }
}

export function homePage(scene: MeetingScene): MeetingPage {
  const { onNow, now = 0, offsets, language, t } = scene
  const results = scene.results()
  const running = results.find(({ info }) => info.id === onNow)
  const finished = results.filter(result => result !== running && result.info.status !== 'waiting')
  const today = wallClockAt(now, offsets).slice(0, 10)
  const coming = comingIn(scene).slice(0, COMING_SHOWN)
  const papers = scene.papers().filter(({ warning }) => !warning)
  return meetingPage(scene, 'home', t('Meeting'), {
    running: running?.info.status === 'live' && card(running, scene),
    coming: coming.map(slot => ({
      ...slotLine(slot, scene),
      day: dayOf(slot.item) !== today && printDay(dayOf(slot.item), language, 'short'),
    })),
    finished: finished
      .map(result => ({ ...card(result, scene), papers: papers.filter(({ info }) => info.id === result.info.id) }))
      .reverse(),
    notices: scene.notices
      .filter(({ withdrawnAt }) => !withdrawnAt)
      .slice(0, NOTICES_SHOWN)
      .map(notice => noticeLine(notice, scene)),
  })
}
