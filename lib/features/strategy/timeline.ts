/** The race's time as an axis, with its flags. Widths are shares, so a drawing fits any screen and its text keeps its size. */

import { FLAG_NAMES } from '../../delivery/render/printing.js'
import type { Translate } from '../../delivery/render/words.js'
import type { CarRace, Span } from '../../timing/analysis/car-race.js'
import { printHours } from '../../timing/analysis/driver-limits.js'
import { flagPeriods, raceTimeNow, scheduledEnd } from '../../timing/analysis/race-time.js'
import { median } from '../../timing/analysis/stops.js'
import type { Session } from '../../timing/model/snapshot.js'
import { looksAhead } from './field.js'

const MINUTE_MS = 60_000
const TICK_MINUTES = [5, 10, 15, 30, 60, 120, 180, 240, 360, 720, 1440]
const MOST_TICKS = 6
/** As many as strategy.css has. */
const COLOURS = 6

export interface Axis extends Span {
  readonly tickMs: number
}

/** It grows in steps, since each step draws every car anew. While the race runs, it leaves room for the next stop. */
export function axisOf(session: Session): Axis {
  const nowMs = Math.max(raceTimeNow(session), MINUTE_MS)
  const heardFrom = session.cars.flatMap(({ history: [first] }) =>
    first?.totalMs ? first.totalMs - (first.ms ?? 0) : [],
  )
  const firstMs = (session.info.kind === 'race' && median(heardFrom)) || 0
  const live = session.info.status === 'live'
  const aheadMs = looksAhead(session) ? Math.min((nowMs - firstMs) / 2, 60 * MINUTE_MS) : 0
  const minutes = TICK_MINUTES.find(each => each * MINUTE_MS * MOST_TICKS >= (nowMs + aheadMs - firstMs) * 0.98)
  const tickMs = (minutes ?? Math.ceil(nowMs / MINUTE_MS / MOST_TICKS)) * MINUTE_MS
  const stepMs = tickMs / 2
  const steppedMs = Math.ceil((nowMs + aheadMs) / stepMs) * stepMs
  const endMs = Math.ceil(((scheduledEnd(session) ?? 0) * 1.01) / MINUTE_MS) * MINUTE_MS
  const toMs = !live ? nowMs : endMs >= nowMs ? Math.min(steppedMs, endMs) : steppedMs
  return { fromMs: Math.max(0, Math.floor(firstMs / stepMs) * stepMs), toMs, tickMs }
}

/** In hundredths of the width. */
export function placed({ fromMs, toMs }: Span, axis: Axis): { x: number; width: number } {
  const share = (ms: number): number =>
    Math.round(Math.min(1, Math.max(0, (ms - axis.fromMs) / (axis.toMs - axis.fromMs))) * 10_000) / 100
  return { x: share(fromMs), width: Math.max(0, Number((share(toMs) - share(fromMs)).toFixed(2))) }
}

export function scaleOf(session: Session, axis: Axis, t: Translate): object {
  const ticks = []
  for (let ms = Math.ceil(axis.fromMs / axis.tickMs) * axis.tickMs; ms <= axis.toMs; ms += axis.tickMs) {
    const { x } = placed({ fromMs: ms, toMs: ms }, axis)
    ticks.push({ x, text: printHours(ms), anchor: x < 4 ? 'start' : x > 94 ? 'end' : 'middle' })
  }
  const flags = flagPeriods(session).map(period => ({
    ...placed(period, axis),
    kind: period.flag === 'red' ? 'red' : 'yellow',
    title: `${t(FLAG_NAMES[period.flag])} ${printHours(period.fromMs)}–${printHours(period.toMs)}`,
  }))
  return { ticks, flags }
}

/** The same for every car: the sport's own colour where it has one, and otherwise one that goes by the name. */
function compoundColour(compound: string | null): string {
  const usual = /^(soft|medium|hard|inter|wet)/i.exec(compound ?? '')?.[0].toLowerCase()
  return usual
    ? `-${usual}`
    : `${[...(compound ?? '')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS}`
}

/** What the colours of a car's stints stand for: its drivers or, where it has only one, its tyres. */
export function colouring({ drivers, stints }: CarRace): {
  byDriver: boolean
  names: string[]
  of(name: string | null): string
} {
  const byDriver = drivers.length > 1
  const names = byDriver
    ? drivers.map(({ name }) => name)
    : [...new Set(stints.flatMap(stint => stint.compound ?? []))].sort()
  const ofDriver = (name: string | null): string => `${Math.max(0, names.indexOf(name ?? '')) % COLOURS}`
  return { byDriver, names, of: byDriver ? ofDriver : compoundColour }
}
