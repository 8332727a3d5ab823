/** How the sport's values are put into words. An unknown value is always empty. */

import { kmhOf } from '../../timing/analysis/speed.js'
import { printClock, printDuration } from '../../timing/model/duration.js'
import type { CarState, Flag, Gap, Kind, Sport } from '../../timing/model/reading.js'
import type { Lap, Row, SessionInfo, Status } from '../../timing/model/snapshot.js'
import { isOver } from '../../timing/model/snapshot.js'
import { trackTime } from '../../timing/model/track-time.js'
import { DEFAULT_SPORT, sportOf } from '../../timing/sports/sports.js'
import type { Translate } from './words.js'

export const FLAG_NAMES: Readonly<Record<Flag, string>> = {
  green: 'Green flag',
  yellow: 'Yellow flag',
  'safety-car': 'Safety car',
  'virtual-safety-car': 'Virtual safety car',
  'full-course-yellow': 'Full-course yellow',
  red: 'Red flag',
  chequered: 'Chequered flag',
}

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  waiting: 'Not started',
  live: 'Live',
  provisional: 'Provisional result',
  official: 'Official result',
}

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  race: 'Race',
  practice: 'Practice',
  qualifying: 'Qualifying',
  warmup: 'Warm-up',
}

export const STATE_SIGNS: Readonly<Record<CarState, string>> = {
  running: '',
  pit: 'PIT',
  stopped: 'STOP',
  retired: 'DNF',
  finished: 'FIN',
  disqualified: 'DSQ',
  'not-started': 'DNS',
}

/** The statuses of IOF XML 3.0 that stand in place of a result. */
const REMARK_NAMES: Readonly<Record<string, string>> = {
  MissingPunch: 'Mispunch',
  Disqualified: 'Disqualified',
  DidNotFinish: 'Did not finish',
  OverTime: 'Over time',
  SportingWithdrawal: 'Stopped to help',
  NotCompeting: 'Not competing',
  Moved: 'Changed class',
  MovedUp: 'Moved up',
  DidNotStart: 'Did not start',
  DidNotEnter: 'Not entered',
  Cancelled: 'Withdrawn',
}

export const NOT_CLASSIFIED_SIGN = 'NC'

export { isOver }

/** In a result, being in the pits or having finished is no news. */
export function printState(
  { state, eliminatedIn, classified, remark }: Pick<Row, 'state' | 'eliminatedIn' | 'classified' | 'remark'>,
  info: SessionInfo,
): string {
  const explained = remark !== null || state === 'retired' || state === 'disqualified' || state === 'not-started'
  if (!classified && !explained) return NOT_CLASSIFIED_SIGN
  const settled = isOver(info) || eliminatedIn !== null || !sportOf(info).hasLaps
  return settled && (state === 'pit' || state === 'finished') ? '' : STATE_SIGNS[state]
}

/** Any other remark is the timekeeper's own word, and stays as it is. */
export function printRemark({ remark }: Row, t: Translate): string {
  return remark && Object.hasOwn(REMARK_NAMES, remark) ? t(REMARK_NAMES[remark] as string) : (remark ?? '')
}

export function printTime(ms: number | null | undefined): string {
  return ms === null || ms === undefined ? '' : printDuration(ms)
}

/** To a tenth: a mean or a stop is known no better. */
/** Of a lap whose length is known. */
export function printSpeed(metres: number | undefined, ms: number, t: Translate): string {
  return metres ? `${t.number(kmhOf(metres, ms), 1)} km/h` : ''
}

export function printTenths(ms: number | null | undefined): string {
  if (ms === null || ms === undefined) return ''
  return ms >= 600_000 ? printClock(ms) : printDuration(Math.round(ms / 100) * 100).slice(0, -2)
}

/** A tilde marks what is inferred from lap times, wherever a stop is shown. */
export function printStops({ stops, stopsInferred }: Row): string {
  return stops === null ? '' : `${stopsInferred ? '~' : ''}${stops}`
}

export function printPit({ pitted, inferred }: Pick<Lap, 'pitted' | 'inferred'>): string {
  return pitted ? `${inferred ? '~' : ''}PIT` : ''
}

/** Plain seconds, also past 60, which keeps the column narrow. */
export function printSector(ms: number | null | undefined): string {
  return typeof ms === 'number' && ms < 1_000_000 ? (ms / 1000).toFixed(3) : printTime(ms)
}

/** As finely as the sport is timed. Finer digits show only where they are not zero. */
export function printResult(ms: number | null | undefined, sport: Sport): string {
  const { decimals, minutes } = sportOf({ sport }).results
  const time = minutes === 'never' ? printSector(ms) : printTime(ms)
  const whole = minutes === 'always' && time && !time.includes(':') ? `0:${time.padStart(6, '0')}` : time
  const zeros = decimals < 3 ? (/0*$/.exec(whole)?.[0].length ?? 0) : 0
  return whole.slice(0, whole.length - Math.min(zeros, 3 - decimals)).replace(/\.$/, '')
}

export function printGap(gap: Gap | null, t: Translate, sport: Sport = DEFAULT_SPORT): string {
  if (gap?.laps) return gap.laps === 1 ? t('+1 lap') : t('+{laps} laps', { laps: gap.laps })
  return gap === null || gap.ms === null ? '' : `+${printResult(gap.ms, sport)}`
}

export function sessionTitle(info: SessionInfo, t: Translate): string {
  return info.name ?? t(KIND_NAMES[info.kind])
}

/** Where the track's zone is not known, the time says that it is UTC. */
export function printTimeOfDay(instant: number, info: SessionInfo): string {
  return trackTime(instant, info.utcOffsetMinutes) + (info.utcOffsetMinutes === null ? ' UTC' : '')
}
