/** A driver's best lap at one circuit, meeting by meeting. Quicker is higher. */

import { printResult } from '../../delivery/render/printing.js'
import { sessionDate } from '../../timing/model/track-time.js'
import type { Outing } from '../register/index.js'

const MOST_POINTS = 24
const [LEFT, WIDTH, TOP, HEIGHT] = [64, 226, 10, 64]

/** None for a single meeting. */
export function progressChart(bests: readonly Outing[]): object | undefined {
  const shown = bests.slice(-MOST_POINTS)
  const [first, last] = [shown[0]?.summary.info, shown.at(-1)?.summary.info]
  if (!first || !last || first === last) return undefined
  const times = shown.map(({ drive }) => drive.bestMs ?? 0)
  const [least, most] = [Math.min(...times), Math.max(...times)]
  const points = shown.map(({ summary: { info }, drive }) => ({
    x: Math.round(LEFT + (WIDTH * (info.startedAt - first.startedAt)) / (last.startedAt - first.startedAt || 1)),
    y: Math.round(TOP + (HEIGHT * ((drive.bestMs ?? 0) - least)) / (most - least || 1)),
    text: `${sessionDate(info)} ${printResult(drive.bestMs, info.sport)}`,
  }))
  const labels = [
    { x: 0, y: TOP + 4, text: printResult(least, first.sport), anchor: 'start' },
    { x: 0, y: TOP + HEIGHT + 4, text: most > least ? printResult(most, first.sport) : '', anchor: 'start' },
    { x: LEFT, y: TOP + HEIGHT + 22, text: sessionDate(first), anchor: 'start' },
    { x: LEFT + WIDTH, y: TOP + HEIGHT + 22, text: sessionDate(last), anchor: 'end' },
  ]
  return { points, labels, path: `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}` }
}
