/** A closed line in metres, x to the east and y to the north. A place on it is a share of the lap, from 0 at the line. */

export type Point = readonly [x: number, y: number]

export interface Outline {
  /** In the driving direction. The last is joined to the first. */
  readonly points: readonly Point[]
  /** Metres from the first point to each, and last of all round to the first again. */
  readonly distances: readonly number[]
  readonly length: number
}

export function metresBetween([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2)
}

/** A share of the lap, brought into 0 to 1. */
export function onLap(share: number): number {
  return share - Math.floor(share)
}

function corner(points: readonly Point[], index: number): Point {
  return points[index % points.length] ?? [0, 0]
}

function between([x1, y1]: Point, [x2, y2]: Point, share: number): Point {
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share]
}

export function outlineThrough(points: readonly Point[]): Outline {
  const distances = [0]
  let length = 0
  points.forEach((point, index) => {
    length += metresBetween(point, corner(points, index + 1))
    distances.push(length)
  })
  return { points, distances, length }
}

/** Where `value` lies in a rising list, as an index with a fraction. */
export function indexIn(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length - 1]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if ((rising[middle] ?? 0) <= value) low = middle
    else high = middle
  }
  const [from = 0, to = 0] = [rising[low], rising[high]]
  return low + (to > from ? Math.min(1, Math.max(0, (value - from) / (to - from))) : 0)
}

export function pointAt({ points, distances, length }: Outline, share: number): Point {
  const index = indexIn(distances, onLap(share) * length)
  const whole = Math.floor(index)
  return between(corner(points, whole), corner(points, whole + 1), index - whole)
}

/** The nearest place on the outline, and how many metres off it the point lies. */
export function locate({ points, distances, length }: Outline, point: Point): { share: number; offMetres: number } {
  let [nearest, metres] = [Number.POSITIVE_INFINITY, 0]
  for (let index = 0; index < points.length; index++) {
    const from = corner(points, index)
    const to = corner(points, index + 1)
    const dx = to[0] - from[0]
    const dy = to[1] - from[1]
    const px = point[0] - from[0]
    const py = point[1] - from[1]
    const along = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy) || 0))
    const squared = (px - along * dx) ** 2 + (py - along * dy) ** 2
    if (squared >= nearest) continue
    nearest = squared
    metres = (distances[index] ?? 0) + along * Math.sqrt(dx * dx + dy * dy)
  }
  return { share: onLap(metres / length), offMetres: Math.sqrt(nearest) }
}

export function evenlySpaced(outline: Outline, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => pointAt(outline, index / count))
}

/** The same line, begun at another place. */
export function startingAt(outline: Outline, share: number): Outline {
  const next = Math.floor(indexIn(outline.distances, onLap(share) * outline.length)) + 1
  return outlineThrough([pointAt(outline, share), ...outline.points.slice(next), ...outline.points.slice(0, next)])
}

export function reversed({ points }: Outline): Outline {
  return outlineThrough([...points.slice(0, 1), ...points.slice(1).reverse()])
}

/** Cuts each corner, since a car that reports once a second draws a bend as a few straights. */
export function rounded({ points }: Outline): Outline {
  return outlineThrough(
    points.flatMap((point, index) => [0.25, 0.75].map(share => between(point, corner(points, index + 1), share))),
  )
}
