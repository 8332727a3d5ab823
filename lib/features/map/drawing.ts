/** The circuit and, in a second drawing that lies over it, the cars. Only the second travels with each version. */
import { LRUCache } from 'lru-cache'
import { colourOf, inkOn } from '../../delivery/render/livery.js'
import { memo } from '../../delivery/render/memo.js'
import type { Part } from '../../delivery/render/parts.js'
import { escaped, render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { wire } from '../../delivery/render/wire.js'
import type { Row } from '../../timing/model/snapshot.js'
import type { Circuit } from '../../track/circuit.js'
import { type Point, pointAt } from '../../track/outline.js'
import type { Place } from '../../track/places.js'
import { rejoinOf } from '../../track/rejoin.js'
import { placeAfterStop } from '../../track/traffic.js'
import type { Survey } from './data.js'

/** In the drawing's own units. */
const LONGER_SIDE = 1000
const MARGIN = 55

interface Drawing {
  readonly viewBox: string
  /** `x y` in the drawing, of a share of the lap. */
  at(share: number): string
  readonly track: Part
}

function drawingOf({ outline, source }: Circuit): Drawing {
  const [xs, ys] = [outline.points.map(([x]) => x), outline.points.map(([, y]) => y)]
  const [west, north] = [Math.min(...xs), Math.max(...ys)]
  const [width, height] = [Math.max(...xs) - west, north - Math.min(...ys)]
  const scale = (LONGER_SIDE - 2 * MARGIN) / Math.max(width, height)
  const inUnits = (metres: number): number => Math.round((MARGIN + metres * scale) * 10) / 10
  const drawn = ([x, y]: Point): string => `${inUnits(x - west)} ${inUnits(north - y)}`
  const viewBox = `0 0 ${[width, height].map(metres => Math.round(metres * scale + 2 * MARGIN)).join(' ')}`
  const [[x1, y1], [x2, y2]] = [pointAt(outline, 0), pointAt(outline, 0.004)]
  const line = `translate(${drawn([x1, y1])}) rotate(${Math.round((Math.atan2(y1 - y2, x2 - x1) * 180) / Math.PI)})`
  const html = render('map/track', { viewBox, source, line, path: `M${outline.points.map(drawn).join(' ')}Z` })
  return { viewBox, at: share => drawn(pointAt(outline, share)), track: { id: 'map-track', html } }
}

/** The car whose stop is drawn: the one asked for, else the first that is running. */
export function stoppingCar({ query }: Scene, { rows }: Survey): Row | undefined {
  return rows.find(row => (query.car ? row.key === query.car : row.state === 'running'))
}

function ghostOf(scene: Scene, survey: Survey): { row: Row; share: number; position: number } | null {
  const { circuit, places } = survey
  const row = stoppingCar(scene, survey)
  const pitLoss = row && survey.pitLossOf(row)
  const place = places.find(each => each.row === row)
  if (!row || !place || !pitLoss || scene.session.info.status !== 'live') return null
  const rejoin = rejoinOf(scene.session, row.key, pitLoss.ms)
  const share = placeAfterStop(scene.session, circuit, place, pitLoss.ms)
  return rejoin && share !== null ? { row, share, position: rejoin.position } : null
}

/** What map.js moves a mark by. */
function moving({ share, onward }: Pick<Place, 'share' | 'onward'>, at?: number): string {
  const goes = onward?.ms ? ` data-onward="${onward.share.toFixed(4)} ${Math.round(onward.ms)}"` : ''
  return `data-share="${share.toFixed(4)}"${goes}${goes && at ? ` data-since="${at}"` : ''}`
}

const dots: LRUCache<string, string> = new LRUCache({ max: 2000 })

function dotOf(row: Row, guessed: boolean, lapped: boolean): string {
  const [{ number }, colour, stopped] = [row, colourOf(row), row.state === 'stopped']
  const key = `${guessed} ${lapped} ${stopped} ${colour} ${number}`
  let dot = dots.get(key)
  if (!dot) {
    dot = render('map/dot', { guessed, lapped, stopped, colour, number, ink: inkOn(colour) })
    dots.set(key, dot)
  }
  return dot
}

function carsPart(scene: Scene, survey: Survey, drawing: Drawing): Part {
  const { places, battles, lappings } = survey
  const fighting = new Set(battles.flatMap(({ ahead, behind }) => [ahead, behind]))
  const lapped = new Set(lappings.map(({ backmarker }) => backmarker))
  const mixed = places.some(({ onward }) => !onward)
  // The leader is drawn last, and so on top.
  const cars = places.toReversed()
  const ghost = ghostOf(scene, survey)
  const onward = cars.find(car => car.row === ghost?.row)?.onward ?? null
  const open = render('map/cars', {
    count: cars.length,
    halos: cars
      .filter(({ row }) => fighting.has(row))
      .map(({ row, share }) => ({ key: row.key, at: drawing.at(share) })),
    ghost: ghost && { ...ghost, at: drawing.at(ghost.share), moving: moving({ share: ghost.share, onward }) },
    viewBox: drawing.viewBox,
    t: scene.t,
  })
  const marks = cars.map(place => {
    const { row, share, onward, earlier } = place
    const where = `${moving(earlier ?? place, earlier?.at)} transform="translate(${drawing.at(share)})"`
    return `<g data-mark="car ${escaped(row.key)}" ${where}>${dotOf(row, mixed && !!onward, lapped.has(row))}</g>`
  })
  const html = [open, ...marks, '</svg>', '</div>'].join('\n')
  return { id: 'map-cars', html, lean: wire.lean(html) }
}

/** For views/map/sheet.njk. */
export function drawingParts(scene: Scene, survey: Survey): Part[] {
  const drawing = memo({ ...scene, query: {} }, 'map drawing', [survey.circuit], () => drawingOf(survey.circuit))
  return [drawing.track, carsPart(scene, survey, drawing)]
}
