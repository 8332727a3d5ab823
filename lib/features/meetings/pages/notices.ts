/** The notice board: bulletins, decisions, and the sheets that the stewards have issued. */

import { sessionTitle } from '../../../delivery/render/printing.js'
import type { Notice } from '../notices.js'
import { type MeetingPage, type MeetingScene, meetingPage, printMoment } from './scene.js'

export function noticeLine(notice: Notice, scene: MeetingScene): object {
  const { kind, number, title, text, at, withdrawnAt, file } = notice
  const { t, links } = scene
  return {
    anchor: `${kind}-${number}`,
    label: t(kind === 'bulletin' ? 'Bulletin {number}' : 'Decision {number}', { number }),
    title,
    when: printMoment(at, scene),
    withdrawn: withdrawnAt && printMoment(withdrawnAt, scene),
    lines: withdrawnAt ? [] : text.split('\n').filter(Boolean),
    attachment: file && !withdrawnAt && links.attachment(notice),
  }
}

export function noticesPage(scene: MeetingScene): MeetingPage {
  const papers = scene.papers().map(paper => ({ ...paper, session: sessionTitle(paper.info, scene.t) }))
  return meetingPage(scene, 'notices', scene.t('Notice board'), {
    notices: scene.notices.map(notice => noticeLine(notice, scene)),
    papers: papers.filter(({ warning }) => !warning),
    voided: papers.filter(({ warning }) => warning),
  })
}
