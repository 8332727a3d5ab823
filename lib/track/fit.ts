/** Lays a lap of GPS, on a grid of the feed's own, over an outline: by turning and shifting it, as both are in metres. */
import { evenlySpaced, locate, type Outline, type Point, pointAt, reversed } from './outline.js'

export interface Fit {
  readonly toOutline: (point: Point) => Point
  /** The cars drive against the order of the outline's points. */
  readonly backwards: boolean
  readonly meanErrorMetres: number
}

const SAMPLES = 150
const REFINEMENTS = 8

function centreOf(points: readonly Point[]): Point {
  return points.reduce(([x, y], point) => [x + point[0] / points.length, y + point[1] / points.length], [0, 0])
}

/** The least-squares motion that takes each point to its partner, and how well the two shapes agree under it. */
function motionOnto(from: readonly Point[], to: readonly Point[]): { move: Fit['toOutline']; agreement: number } {
  const [[fromX, fromY], [toX, toY]] = [centreOf(from), centreOf(to)]
  let [dot, cross] = [0, 0]
  from.forEach(([x, y], index) => {
    const [u, v] = to[index] ?? [0, 0]
    dot += (x - fromX) * (u - toX) + (y - fromY) * (v - toY)
    cross += (x - fromX) * (v - toY) - (y - fromY) * (u - toX)
  })
  const agreement = Math.hypot(dot, cross)
  const [cos, sin] = [dot / agreement, cross / agreement]
  const move = ([x, y]: Point): Point => [
    toX + (x - fromX) * cos - (y - fromY) * sin,
    toY + (x - fromX) * sin + (y - fromY) * cos,
  ]
  return { move, agreement }
}

/** Tries every starting point in both directions, then pulls the best onto its nearest points a few times. */
export function fitLap(lap: Outline, outline: Outline): Fit {
  const driven = evenlySpaced(lap, SAMPLES)
  const trials = [false, true].flatMap(backwards => {
    const drawn = evenlySpaced(backwards ? reversed(outline) : outline, SAMPLES)
    return drawn.map((_, start) => ({
      backwards,
      ...motionOnto(driven, [...drawn.slice(start), ...drawn.slice(0, start)]),
    }))
  })
  const best = trials.reduce((one, other) => (other.agreement > one.agreement ? other : one))
  let { move } = best
  for (let round = 0; round < REFINEMENTS; round++) {
    const nearest = driven.map(point => pointAt(outline, locate(outline, move(point)).share))
    move = motionOnto(driven, nearest).move
  }
  const error = driven.reduce((sum, point) => sum + locate(outline, move(point)).offMetres, 0)
  return { toOutline: move, backwards: best.backwards, meanErrorMetres: error / SAMPLES }
}
