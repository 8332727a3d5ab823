/**
 * What each paper states, in no language and no layout. An issue keeps a digest of it, and is out of date whenever the
 * session gives another. So a change to these lists puts every earlier issue out of date.
 */

import { createHash } from 'node:crypto'
import { lapsOf } from '../../timing/analysis/laps.js'
import { inNumberOrder } from '../../timing/analysis/number-order.js'
import { byClass, classifiedShare, countbackOf, crewOf, decisionsOf } from '../../timing/analysis/result.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { type GridRules, gridOf } from './grid.js'

export const RESULT_PAPERS = ['classification', 'classes', 'laps', 'chart'] as const
export type ResultPaper = (typeof RESULT_PAPERS)[number]
export type Subject = ResultPaper | GridRules

export function digestOf(facts: unknown): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16)
}

/** Those that the session has anything to put on. */
export function papersFor(session: Session): ResultPaper[] {
  const { info, rows } = session
  const heard = (test: (lap: { ms: number | null; position: number | null }) => boolean): boolean =>
    sportOf(info).hasLaps && rows.some(row => lapsOf(session, row.key).some(test))
  const suits: Record<ResultPaper, boolean> = {
    classification: rows.length > 0,
    classes: !info.rankedByClass && byClass(rows).size > 1,
    laps: heard(lap => lap.ms !== null),
    chart: info.kind === 'race' && heard(lap => lap.position !== null),
  }
  return RESULT_PAPERS.filter(paper => suits[paper])
}

/** Whether a car is on the track, in the pits or parked is no part of a result. */
export function outcomeOf({ state }: Row): 'retired' | 'disqualified' | 'not-started' | null {
  return state === 'retired' || state === 'disqualified' || state === 'not-started' ? state : null
}

function resultFacts(session: Session): unknown {
  const rows = session.rows.map(row => [
    [row.number, crewOf(row).name, crewOf(row).members, row.team, row.make, row.class],
    [row.position, row.classPosition, row.classified, outcomeOf(row), row.remark, row.laps, row.totalMs],
    [row.gap, row.interval, row.classGap, row.classInterval].map(gap => gap && (gap.laps ? [gap.laps] : gap.ms)),
    [row.bestLap.ms, row.bestLap.lap, row.partBests, row.runMs, row.penaltyMs],
  ])
  const decisions = decisionsOf(session).map(({ decision }) => {
    const given: Readonly<Record<string, unknown>> = decision
    return ['car', 'type', 'ms', 'lap', 'laps', 'places', 'position', 'reason'].map(field => given[field])
  })
  const origin = [session.made && { ...session.made, text: undefined }, countbackOf(session)].filter(Boolean)
  return [rows, decisions, classifiedShare(session), ...origin]
}

function lapFacts(session: Session, paper: 'laps' | 'chart'): unknown {
  return inNumberOrder(session).map(row => [
    row.number,
    paper === 'laps' ? [crewOf(row).name, row.class, row.bestLap.ms] : row.grid,
    lapsOf(session, row.key).map(({ ms, position, pitted, inferred, deleted, corrected }) =>
      paper === 'laps' ? [ms, pitted && !inferred, deleted, corrected] : [position, pitted && !inferred],
    ),
  ])
}

function subjectFacts(session: Session, subject: Subject): unknown {
  if (typeof subject === 'object')
    return { rules: subject, starters: gridOf(session, subject).starters.map(({ drivers, ...starter }) => starter) }
  return subject === 'laps' || subject === 'chart' ? lapFacts(session, subject) : resultFacts(session)
}

export function factsOf(
  session: Session,
  subject: Subject,
  official: boolean = session.info.status === 'official',
): string {
  const { name, kind } = session.info
  return digestOf([name, kind, official, subjectFacts(session, subject)])
}
