/**
 * Lines over laps, as SVG. The lines are stretched to the screen's width and the text is not, so it stays readable on a
 * phone. Each line is named at its end.
 */
import { render } from '../../delivery/render/templates.js'

export interface Trace {
  readonly name: string
  readonly colour: string
  /** By lap, from lap 0. */
  readonly values: readonly (number | null)[]
  readonly stops: readonly number[]
  /** Where the name stands, if not at the last value. */
  readonly end?: number
  /** Lines of one colour differ in their dashes anyway. */
  readonly dashed?: boolean
}

export interface LineChart {
  readonly description: string
  readonly firstLap: number
  readonly lastLap: number
  readonly traces: readonly Trace[]
  /** The values at the top and the bottom edge. A line beyond them is cut off. */
  readonly top: number
  readonly bottom: number
  readonly ticks: readonly number[]
  readonly printTick: (value: number) => string
  readonly height: number
  readonly neutralised: readonly number[]
}

const WIDTH = 1000
/** In the rest of the width, each line is led to its name. */
const LAPS_WIDTH = 960
/** Of all lines together: more than a screen could tell apart. */
export const MOST_POINTS = 3000
const MOST_STOPS = 150
const NAME_HEIGHT = 14
const DASHES = ['', '7 4', '2 3', '10 3 2 3']

/** Round values from `least` to `most`, at most `count` steps apart. */
export function roundTicks(least: number, most: number, count: number): number[] {
  const rough = Math.max(1, (most - least) / count)
  const unit = 10 ** Math.floor(Math.log10(rough))
  const step = unit * ([1, 2, 5].find(times => times * unit >= rough) ?? 10)
  const first = Math.ceil(least / step)
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step)
}

export function quantile(values: readonly (number | null)[], share: number): number | undefined {
  const known = Float64Array.from(values.filter(value => value !== null)).sort()
  return known[Math.round((known.length - 1) * share)]
}

/** Moves names apart until none covers another, keeping them in order and within the height. */
function spread(wanted: readonly number[], height: number): number[] {
  const names = wanted.map((y, index) => ({ y: Math.min(Math.max(y, 0), height), index })).sort((a, b) => a.y - b.y)
  names.forEach((name, order) => {
    name.y = Math.max(name.y, (names[order - 1]?.y ?? -NAME_HEIGHT) + NAME_HEIGHT)
  })
  names.reverse().forEach((name, order) => {
    name.y = Math.min(name.y, (names[order - 1]?.y ?? height + NAME_HEIGHT) - NAME_HEIGHT)
  })
  return names.sort((a, b) => a.index - b.index).map(({ y }) => y)
}

export function lineChart(chart: LineChart): string {
  const { firstLap, lastLap, traces, top, bottom, height } = chart
  const x = (lap: number): number => Math.round(((lap - firstLap) / Math.max(1, lastLap - firstLap)) * LAPS_WIDTH)
  const y = (value: number): number => Math.round(((value - top) / (bottom - top || 1)) * height)
  const stride = Math.ceil(((lastLap - firstLap + 1) * traces.length) / MOST_POINTS)
  const lastOf = ({ values }: Trace): number => values.findLastIndex(value => value !== null)
  // At the edge, the name of a car that is out would seem to say where it is now.
  const isOver = (trace: Trace): boolean =>
    trace.end === undefined && lastLap - lastOf(trace) > Math.max(3, lastLap / 10)
  const going = traces.filter(trace => !isOver(trace))
  const endOf = (trace: Trace): number => y(trace.end ?? trace.values[lastOf(trace)] ?? bottom)
  const names = spread(going.map(endOf), height)
  // An in-lap is too slow for a chart of lap times, but its stop should still show.
  const inside = (value: number): number => Math.max(y(value), 4)

  const lines = traces.map((trace, index) => {
    const last = lastOf(trace)
    const point = (lap: number): string => {
      const value = lap < firstLap ? null : (trace.values[lap] ?? null)
      return value === null ? '' : `${x(lap)} ${y(value)}`
    }
    let path = ''
    let joined = false
    for (let lap = firstLap; lap <= last; lap++) {
      if ((lap - firstLap) % stride !== 0 && lap !== last) continue
      const next = point(lap)
      if (next) path += joined ? ` ${next}` : `M${next}`
      joined = next !== ''
    }
    const stops = trace.stops.flatMap(lap => (point(lap) ? `${x(lap)} ${inside(trace.values[lap] ?? 0)}` : []))
    const name = names[going.indexOf(trace)]
    const waiting = last < lastLap ? `${x(last + 1)} ${endOf(trace)} ${LAPS_WIDTH} ${endOf(trace)} ` : ''
    const sameColour = traces.slice(0, index).filter(other => other.colour === trace.colour).length
    return {
      ...trace,
      path,
      dashes: DASHES[trace.dashed ? 1 : sameColour % DASHES.length],
      onward: name !== undefined && point(last) && `M${point(last)} ${waiting}${WIDTH} ${name}`,
      // Dozens of stops a car would hide the lines.
      stops: stops.length * traces.length > MOST_STOPS ? '' : stops.map(stop => `M${stop}h.1`).join(''),
      y: name ?? endOf(trace),
      over: isOver(trace) && { percent: (x(last) * 100) / WIDTH, shown: endOf(trace) >= 0 && endOf(trace) <= height },
    }
  })

  const bands: { from: number; to: number }[] = []
  for (const lap of chart.neutralised.filter(each => each > firstLap)) {
    const open = bands.at(-1)
    if (open?.to === x(lap - 1)) open.to = x(lap)
    else bands.push({ from: x(lap - 1), to: x(lap) })
  }
  return render('charts/line-chart', {
    description: chart.description,
    width: WIDTH,
    height,
    lines,
    bands,
    rows: chart.ticks.map(value => ({ y: y(value), text: chart.printTick(value) })),
    columns: roundTicks(firstLap, lastLap, 8).map(lap => ({ percent: (x(lap) * 100) / WIDTH, lap })),
  })
}
