/** A circuit from GeoJSON: the longest line in the file, begun at the file's point if it has just one. */
import { locate, metresBetween, type Outline, outlineThrough, type Point, startingAt } from './outline.js'

const METRES_A_DEGREE = 111_195
const MOST_POINTS = 20_000
const DEEPEST = 16
/** The ends of a lap lie no further apart than this share of its length. */
const WIDEST_OPENING = 0.2
const LINE_WITHIN_METRES = 100

interface Shapes {
  readonly lines: Point[][]
  readonly marks: Point[]
}

function isPosition(value: unknown): value is Point {
  return Array.isArray(value) && typeof value[0] === 'number' && typeof value[1] === 'number'
}

function collect(value: unknown, shapes: Shapes, depth: number): void {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return
  if (isPosition(value)) shapes.marks.push(value)
  else if (!Array.isArray(value)) {
    const { features, geometries, geometry, coordinates } = value as Record<string, unknown>
    collect(features ?? geometries ?? geometry ?? coordinates, shapes, depth + 1)
  } else if (value.length > 0 && value.every(isPosition)) shapes.lines.push(value)
  else for (const item of value) collect(item, shapes, depth + 1)
}

function shapesIn(text: string): Shapes {
  const shapes: Shapes = { lines: [], marks: [] }
  try {
    collect(JSON.parse(text.trim()), shapes, 0)
  } catch {
    throw new Error('it is not JSON. Export the circuit as GeoJSON.')
  }
  const points = shapes.lines.flat()
  if (points.length > MOST_POINTS) throw new Error(`it has more than the limit of ${MOST_POINTS} points. Simplify it.`)
  const stray = points.find(([longitude, latitude]) => Math.abs(longitude) > 180 || Math.abs(latitude) > 90)
  if (stray) throw new Error(`[${stray[0]}, ${stray[1]}] is not [longitude, latitude] in degrees. Export it in WGS 84.`)
  return shapes
}

/** Throws what is wrong with the file, as the end of a sentence. */
export function outlineFromGeoJson(text: string): Outline {
  const { lines, marks } = shapesIn(text)
  const [east = 0, north = 0] = lines[0]?.[0] ?? []
  const flat = ([longitude, latitude]: Point): Point => [
    (longitude - east) * METRES_A_DEGREE * Math.cos((north * Math.PI) / 180),
    (latitude - north) * METRES_A_DEGREE,
  ]
  const outlines = lines.filter(line => line.length > 3).map(line => outlineThrough(line.map(flat)))
  const outline = outlines.sort((one, other) => other.length - one.length)[0]
  if (!outline?.length) throw new Error('it has no LineString or Polygon of four points or more. Draw the lap as one.')
  const opening = metresBetween(outline.points[0] ?? [0, 0], outline.points.at(-1) ?? [0, 0])
  if (opening > outline.length * WIDEST_OPENING) {
    throw new Error(`its longest line ends ${Math.round(opening)} m from its start. Draw the whole lap as one line.`)
  }
  const line = marks.length === 1 && marks[0] ? locate(outline, flat(marks[0])) : undefined
  return line && line.offMetres < LINE_WITHIN_METRES ? startingAt(outline, line.share) : outline
}
