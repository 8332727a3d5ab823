/** A session's paper as a sheet. */

import { sessionTitle } from '../../../delivery/render/printing.js'
import { type Translate, wordsIn } from '../../../delivery/render/words.js'
import type { Block, Sheet } from '../../../delivery/sheet/sheet.js'
import type { Session } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { sportOf } from '../../../timing/sports/sports.js'
import type { Subject } from '../facts.js'
import { gridOf } from '../grid.js'
import { classificationBlocks, decisionTable } from './classification.js'
import { lapChartBlocks, lapTimeBlocks } from './laps.js'
import { gridBasis, gridPenaltyLines, gridSlots, paperTitle, printStatus } from './wording.js'

/** What a sheet takes from the desk. All else is the session's own. */
export type Head = Pick<Sheet, 'language' | 'club' | 'logo'>

async function blocksOf(session: Session, subject: Subject, t: Translate): Promise<Block[]> {
  if (subject === 'laps') return lapTimeBlocks(session, t)
  if (subject === 'chart') return lapChartBlocks(session, t)
  if (typeof subject === 'string') return classificationBlocks(session, t, subject === 'classes')
  const grid = gridOf(session, subject)
  return [
    { type: 'notes', lines: [gridBasis(subject, sessionTitle(session.info, t), t)] },
    { type: 'slots', slots: gridSlots(grid) },
    ...decisionTable(gridPenaltyLines(grid, t), session.info, t),
  ]
}

export async function sheetOf(session: Session, subject: Subject, head: Head, issuedAt: number): Promise<Sheet> {
  const { info } = session
  const t = wordsIn(head.language)
  const name = sessionTitle(info, t)
  const event = info.event ?? info.track ?? name
  const date = trackDate(info.startedAt, info.utcOffsetMinutes)
  return {
    ...head,
    event,
    about: [info.track !== event && info.track, date].filter(Boolean).join(' · '),
    title: [typeof subject === 'string' && name, paperTitle(subject, t)].filter(Boolean).join(' · '),
    status: printStatus(info.status === 'official', t),
    issuedAt,
    utcOffsetMinutes: info.utcOffsetMinutes,
    blocks: await blocksOf(session, subject, t),
    signatures: [
      t('Chief timekeeper'),
      ...(sportOf(info).hasLaps ? [t('Clerk of the course'), t('Steward')] : [t('Jury')]),
    ],
  }
}
