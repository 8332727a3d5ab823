/**
 * A car's stints along the time axis. A long race has thousands, so all of a car's in one colour are one stroke, which
 * costs a few bytes for each.
 */

import { grouped } from '../../base/grouped.js'
import type { Translate } from '../../delivery/render/words.js'
import type { CarRace, Span } from '../../timing/analysis/car-race.js'
import type { NextStop } from '../../timing/analysis/outlook.js'
import { type Axis, colouring, placed } from './timeline.js'

/** In full, each stint has its laps and a tooltip. An overview gives only the latest stints' laps, and leaves flags to the axis. */
export type Detail = 'full' | 'laps' | 'overview'

/** In thousandths of the width. */
type Stretch = readonly [from: number, to: number]

/** The break that a stop makes in a stroke. */
const STOP = 4
/** The narrowest stint that has room for its laps on a desktop, and on a phone. */
const [ROOM_ON_A_DESKTOP, ROOM_ON_A_PHONE] = [26, 90]
const LATEST = 4

function stretchOf(span: Span, axis: Axis): Stretch {
  const { x, width } = placed(span, axis)
  return [Math.round(x * 10), Math.round((x + width) * 10)]
}

/** As a path's `d`. */
function stroke(stretches: readonly Stretch[], y = 0): string {
  return stretches
    .map(([from, to], index) => {
      const pen = stretches[index - 1]?.[1]
      return `m${from - (pen ?? 0)} ${pen === undefined ? y : 0}h${to - from}`
    })
    .join('')
}

function initial(name: string | null, lastWord: boolean): string {
  return /^\p{L}/u.exec((lastWord ? name?.split(' ').at(-1) : name) ?? '')?.[0].toUpperCase() ?? ''
}

function windowOf({ progress }: CarRace, next: NextStop | null | undefined, axis: Axis): object | undefined {
  const { totalMs, laps, paceMs } = progress
  if (!next || !totalMs || !paceMs) return undefined
  const at = (lap: number): number => totalMs + (lap - laps) * paceMs
  return placed({ fromMs: at(next.fromLap - 1), toMs: at(next.toLap) }, axis)
}

export function barsOf(
  race: CarRace,
  next: NextStop | null | undefined,
  axis: Axis,
  detail: Detail,
  t: Translate,
): object {
  const { byDriver, of: colourOf } = colouring(race)
  const bars = race.stints.flatMap(stint => {
    if (!stint.span) return []
    const [from, to] = stretchOf(stint.span, axis)
    const name = byDriver ? stint.driver : stint.compound
    const drawn: Stretch = [from, stint.stop && !stint.stop.inferred ? Math.max(from, to - STOP) : to]
    return { stint, name, from, to, drawn }
  })
  const labels = (detail === 'overview' ? bars.slice(-LATEST) : bars)
    .filter(({ from, to }) => to - from >= ROOM_ON_A_DESKTOP)
    .map(({ stint, name, from, to, drawn }) => {
      const tight = to - from < ROOM_ON_A_PHONE
      const text = `${tight ? '' : initial(name, byDriver)} ${stint.toLap - stint.fromLap + 1}`.trim()
      return { tight, text, x: Math.round((from + drawn[1]) / 2) / 10 }
    })
  const tips = (detail === 'full' ? bars : []).map(({ stint, from, to }) => {
    const laps = t('Laps {from}–{to}', { from: stint.fromLap, to: stint.toLap })
    const told = [laps, stint.driver, stint.compound, stint.stop?.inferred && t('stop inferred')]
    return { x: from, width: to - from, text: told.filter(Boolean).join(' · ') }
  })
  return {
    strokes: [...grouped(bars, ({ name }) => colourOf(name))].map(([colour, own]) => ({
      colour,
      d: stroke(own.map(({ drawn }) => drawn)),
    })),
    inferred: bars.flatMap(({ stint, to }) => (stint.stop?.inferred ? `M${to} -9v18` : [])).join(''),
    flags: stroke(
      (detail === 'overview' ? [] : race.neutralised).map(span => stretchOf(span, axis)),
      11.5,
    ),
    window: windowOf(race, next, axis),
    roomy: labels.filter(({ tight }) => !tight),
    tight: labels.filter(({ tight }) => tight),
    tips,
  }
}
