/** An invented club circuit of two kilometres. A place on it is a share of the lap's time: 0 and 1 are the line. */

export const CIRCUIT_NAME = 'Kestrel Ring'

export interface Sector {
  /** Where its timing loop lies. */
  readonly end: number
  readonly ms: number
  readonly trapKmh: number
  /** How readily one car passes another here. */
  readonly overtaking: number
}

export const LAP_MS = 46_000

export const SECTORS: readonly [Sector, Sector, Sector] = [
  { end: 15 / 46, ms: 15_000, trapKmh: 214, overtaking: 1 },
  { end: 32 / 46, ms: 17_000, trapKmh: 187, overtaking: 0.4 },
  { end: 1, ms: 14_000, trapKmh: 236, overtaking: 0.8 },
]

/** The lane runs beside the main straight, across the line. */
export const PIT_LANE = { entry: 0.95, box: 0.02, exit: 0.06, offsetMetres: 14 } as const

/** In metres, and equally far apart in time: so cars are slow where the points lie close. */
// biome-ignore format: a line for each stretch of road
const MARKERS: readonly (readonly [number, number])[] = [
  [0, 0], [-110, 0], [-205, 2], [-262, 22], [-280, 70],
  [-262, 135], [-222, 215], [-178, 272], [-130, 282], [-100, 245],
  [-98, 185], [-72, 132], [-15, 118], [45, 152], [105, 215],
  [180, 275], [262, 305], [318, 292], [328, 250], [292, 208],
  [258, 160], [268, 105], [296, 58], [278, 14], [212, 0], [112, 0],
]

/** A closed Catmull-Rom curve through the markers. */
function along(place: number, axis: 0 | 1): number {
  const scaled = (place - Math.floor(place)) * MARKERS.length
  const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map(
    step => MARKERS.at((Math.floor(scaled) + step) % MARKERS.length)?.[axis],
  )
  const t = scaled % 1
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
}

/** Moved away from (0, 0), which is what a receiver without a signal reports. */
export function pointAt(place: number, inPitLane: boolean): { x: number; y: number } {
  return {
    x: Math.round((along(place, 0) + 500) * 10) / 10,
    y: Math.round((along(place, 1) + 200 + (inPitLane ? PIT_LANE.offsetMetres : 0)) * 10) / 10,
  }
}
