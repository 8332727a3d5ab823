/** What each page of the desk shows. A script gets the same `facts` as JSON. */

import { basename } from 'node:path'
import { HttpError } from '../base/http-error.js'
import { sessionTitle } from '../delivery/render/printing.js'
import { wordsIn } from '../delivery/render/words.js'
import type { FeedHealth } from '../feeds/feed-watch.js'
import { isFileName } from '../store/records/folder.js'
import { lapsOf } from '../timing/analysis/laps.js'
import { differencesOf } from '../timing/corrections/closed.js'
import { whyFinal } from '../timing/corrections/refusal.js'
import type { Session } from '../timing/model/snapshot.js'
import { countbackDue } from '../timing/rules/countback.js'
import type { Desk } from './desk.js'
import { sessionsAt } from './desk.js'
import { describeAlert, describeContest, describeDifference, describeRuling } from './wording.js'

export interface DeskPage {
  readonly template: string
  readonly title: string
  /** Below /desk. */
  readonly path: string
  readonly facts: object
  /** It is about the meeting, and so names no session at its top. */
  readonly sessionless?: boolean
  /** What its links and forms carry along, such as the meeting that is being edited. */
  readonly query?: Readonly<Record<string, string>>
}

function correctionsOf(session: Session, car?: string): object[] {
  return session.corrections
    .filter(({ action }) => car === undefined || ('car' in action && action.car === car))
    .map(correction => {
      const { action, ...fate } = correction
      return {
        ...action,
        ...fate,
        description: describeRuling(action, session),
        final: !!whyFinal(session, correction),
      }
    })
    .reverse()
}

function attentionOf(session: Session): { at: number; text: string }[] {
  const contests = session.corrections.flatMap(correction =>
    correction.contestedAt === null || correction.undone
      ? []
      : { at: correction.contestedAt, text: describeContest(correction, session) },
  )
  const alerts = session.alerts.map(alert => ({ at: alert.at, text: describeAlert(alert) }))
  // A penalty that may count twice matters more than any odd time.
  return [...contests.reverse(), ...alerts.reverse()]
}

function describedDifferences(session: Session): object[] {
  return differencesOf(session).map(difference => ({ ...difference, ...describeDifference(difference) }))
}

export function differencesPage(session: Session): DeskPage {
  const facts = { differences: describedDifferences(session) }
  return { template: 'desk/differences', title: "The timekeeper's changes", path: '/differences', facts }
}

/** A mapping's format goes by its file's name, which for an upload is a digest. */
export function feedHealth(feed: FeedHealth): FeedHealth {
  return isFileName(basename(feed.format ?? '')) ? { ...feed, format: 'your mapping' } : feed
}

export function healthPage(desk: Desk, session: Session): DeskPage {
  const { newest, trouble, skipped } = desk.channel
  const facts = {
    at: Date.now(),
    viewers: desk.viewers(),
    silentSince: newest.silentSince,
    trouble,
    skipped,
    differences: describedDifferences(session),
    feeds: desk.feeds().map(feedHealth),
    attention: attentionOf(session),
    remarks: desk.remarks(),
  }
  return { template: 'desk/health', title: 'Health', path: '/health', facts }
}

export function controlPage(desk: Desk, session: Session): DeskPage {
  const facts = {
    ...healthPage(desk, session).facts,
    corrections: correctionsOf(session),
    countbackDue: countbackDue(session),
  }
  return { template: 'desk/control', title: 'Control', path: '', facts }
}

export function carPage(session: Session, key: string): DeskPage {
  const car = session.rows.find(row => row.key === key)
  if (!car) throw new HttpError(404, `There is no car ${key.slice(0, 40)} in this session.`)
  const facts = { car, laps: lapsOf(session, key).toReversed(), corrections: correctionsOf(session, key) }
  return { template: 'desk/car', title: `Car ${car.number}`, path: `/cars/${encodeURIComponent(key)}`, facts }
}

export function sessionChoices(desk: Desk): object[] {
  return sessionsAt(desk).map(info => {
    const { id, startedAt, utcOffsetMinutes } = info
    return { id, name: sessionTitle(info, wordsIn('en')), startedAt, utcOffsetMinutes }
  })
}

export function sessionsPage(desk: Desk): DeskPage {
  const sessions = sessionsAt(desk)
  return { template: 'desk/sessions', title: 'Sessions', path: '/sessions', facts: { sessions }, sessionless: true }
}
