/** Papers, decisions and grids in the viewer's words, for pages and sheets alike. */

import { printTime } from '../../../delivery/render/printing.js'
import type { Translate } from '../../../delivery/render/words.js'
import { classifiedShare, countbackOf, crewOf, type Decision, decisionsOf } from '../../../timing/analysis/result.js'
import type { Making } from '../../../timing/model/making.js'
import type { Row, Session } from '../../../timing/model/snapshot.js'
import type { ResultPaper, Subject } from '../facts.js'
import type { Grid, GridPenalty, GridRules, Starter } from '../grid.js'
import type { Validity } from '../papers.js'

/** A decision or a grid penalty, as a line of a table. */
export interface DecisionLine {
  readonly number: string
  readonly name: string
  readonly what: string
  readonly reason: string
}

const PAPER_NAMES: Readonly<Record<ResultPaper, string>> = {
  classification: 'Classification',
  classes: 'Classification by class',
  laps: 'Lap times',
  chart: 'Lap chart',
}

const OUTCOME_NAMES = {
  'did-not-finish': 'Did not finish',
  'did-not-start': 'Did not start',
  'not-classified': 'Not classified',
  disqualify: 'Disqualified',
  'dead-heat': 'Dead heat',
}

export const GRID_ORDERS: Readonly<Record<GridRules['by'], string>> = {
  'best-lap': 'By best lap',
  'second-best-lap': 'By second-best lap',
  'finishing-order': 'By finishing order',
  standings: 'By the standings',
  ballot: 'By ballot',
}

const MAKINGS: Readonly<Record<Making['by'], string>> = {
  parts: 'Sum of laps and times',
  time: 'Sum of laps and times',
  points: 'Sum of points',
  'best-lap': 'By best lap',
  'in-turn': 'Groups in turn',
  hand: 'Entered by hand',
}

export const GRID_PENALTIES: Readonly<Record<Exclude<GridPenalty['type'], 'places'>, string>> = {
  back: 'Back of the grid',
  'pit-lane': 'Starts from the pit lane',
  withdrawn: 'Withdrawn',
}

export function paperTitle(subject: Subject, t: Translate): string {
  return typeof subject === 'string' ? t(PAPER_NAMES[subject]) : `${subject.name} · ${t('Starting grid')}`
}

export function printStatus(official: boolean, t: Translate): string {
  return official ? t('Official') : t('Provisional')
}

/** Empty for an issue that stands. */
export function printValidity(validity: Validity, number: number, t: Translate): string {
  if (validity === 'replaced') return t('Replaced by issue {number}', { number: number + 1 })
  if (validity === 'withdrawn') return t('Withdrawn')
  return validity === 'outdated' ? t('Out of date: the result has changed') : ''
}

function printDropped(n: number, t: Translate): string {
  return t('Dropped {n} place|Dropped {n} places', { n })
}

function printDecision(decision: Decision, t: Translate): string {
  switch (decision.type) {
    case 'penalty':
      return t('{seconds} s added', { seconds: decision.ms / 1000 })
    case 'laps-off':
      return t('{n} lap taken off|{n} laps taken off', { n: decision.laps })
    case 'places-dropped':
      return printDropped(decision.places, t)
    case 'position':
      return t('Placed in P{n}', { n: decision.position })
    case 'delete-lap':
      return `${t('Lap {lap}', { lap: decision.lap })}: ${t('deleted')}`
    case 'lap-time':
      return t('Lap {lap} corrected to {time}', { lap: decision.lap, time: printTime(decision.ms) })
    default:
      return t(OUTCOME_NAMES[decision.type])
  }
}

export function decisionLines(session: Session, t: Translate, among: readonly Row[] = session.rows): DecisionLine[] {
  return decisionsOf(session)
    .filter(({ row }) => among.includes(row))
    .map(({ row, decision }) => ({
      number: row.number,
      name: crewOf(row).name,
      what: printDecision(decision, t),
      reason: decision.reason ?? '',
    }))
}

/** Empty where no share is needed. */
export function printShare(session: Session, t: Translate): string {
  const percent = classifiedShare(session)
  return percent ? t('To be classified: {percent} % of the winner’s laps', { percent }) : ''
}

/** How a result was made, where it is not simply the timekeeper's. */
export function originLines(session: Session, t: Translate): string[] {
  const [{ made }, lap] = [session, countbackOf(session)]
  const scale = made?.scale && ` (${made.scale.map(points => t.number(points)).join('–')})`
  const from = made && made.by !== 'hand' ? `: ${made.from.map(({ name }) => name).join(' + ')}` : ''
  return [
    ...(made ? [`${t(MAKINGS[made.by])}${scale ?? ''}${from}`] : []),
    ...(made?.ties ? [t('Ties decided by {session}', { session: made.ties.name })] : []),
    ...(lap ? [t('Counted back to lap {lap}', { lap })] : []),
  ]
}

export function gridPenaltyLines({ rules, starters }: Grid, t: Translate): DecisionLine[] {
  return starters.flatMap(({ car, number, name }) =>
    rules.penalties
      .filter(penalty => penalty.car === car)
      .map(({ type, places, reason }) => {
        const what = type === 'places' ? printDropped(places, t) : t(GRID_PENALTIES[type])
        return { number, name, what, reason }
      }),
  )
}

/** `from` is the session's title. */
export function gridBasis(
  { by, class: only, reversed, seed, standings }: GridRules,
  from: string,
  t: Translate,
): string {
  const reversal = reversed > 1 && t('First {n} reversed', { n: reversed })
  return [from, only, t(GRID_ORDERS[by]), standings?.name, seed && t('Seed {seed}', { seed }), reversal]
    .filter(Boolean)
    .join(' · ')
}

export function gridSlots({
  starters,
}: Grid): { place: string; number: string; name: string; under: string; time: string }[] {
  const manyClasses = starters.some(starter => starter.class !== starters[0]?.class)
  const under = (starter: Starter): string =>
    [starter.drivers?.join(' / '), manyClasses && starter.class, starter.team !== starter.name && starter.team]
      .filter(Boolean)
      .join(' · ')
  return starters
    .filter(({ place }) => place !== null)
    .map(each => ({
      place: String(each.place),
      number: each.number,
      name: each.name,
      under: under(each),
      time: printTime(each.ms),
    }))
}
