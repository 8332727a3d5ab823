/** `/map`: the drawing, with the traffic below it and the field beside it. */

import { bannerPart } from '../../delivery/render/banner.js'
import { colourOf } from '../../delivery/render/livery.js'
import { rowMemo } from '../../delivery/render/memo.js'
import { group, type Part } from '../../delivery/render/parts.js'
import { printState } from '../../delivery/render/printing.js'
import { anyText, withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import type { Row } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { sportOf } from '../../timing/sports/sports.js'
import { classRace } from '../../track/class-race.js'
import { type Rejoin, rejoinsOf } from '../../track/rejoin.js'
import type { Battle } from '../../track/traffic.js'
import { briefName, carLink, shortNameOf } from '../table/index.js'
import { MAP_TOPICS, type MapSettings, type Survey, surveyOf } from './data.js'
import { drawingParts, stoppingCar } from './drawing.js'

function noteOf({ session, t }: Scene, { circuit, places }: Survey): string {
  if (!sportOf(session.info).hasLaps) return t('There is no map for this sport.')
  const estimates = places.filter(({ onward }) => onward).length
  const cars = (): string => {
    if (places.length === 0) return t('No car is known to be on the track.')
    if (estimates === places.length) return t('Places are estimated from the timing loops.')
    return t(estimates > 0 ? 'Places are from GPS; those with a dashed rim are estimated.' : 'Places are from GPS.')
  }
  const outline = {
    file: '',
    gps: t('The outline was learnt from a lap of GPS.'),
    ring: t('The ring stands for one lap.'),
  }
  return `${cars()} ${outline[circuit.source]}`
}

function printRejoin({ t }: Scene, { ahead, behind }: Rejoin): string {
  const car = ahead && (!behind || ahead.ms <= behind.ms) ? ahead : behind
  if (!car) return ''
  const values = { seconds: t.number(car.ms / 1000, 1), number: `#${car.number}` }
  return t(car === ahead ? '{seconds} s behind {number}' : '{seconds} s ahead of {number}', values)
}

const renderedIn: (layout: string) => WeakMap<Row, { shown: string; part: Part }> = rowMemo()

/** One figure for each class that has one, or the operator's for all. */
function costsOf({ t }: Scene, { rows, pitLossOf }: Survey): object[] {
  const firsts = rows.filter((row, index) => rows.findIndex(other => other.class === row.class) === index)
  const costs = firsts.flatMap(row => {
    const loss = pitLossOf(row)
    const learnt = loss?.source === 'learnt'
    return loss ? { learnt, name: learnt && firsts.length > 1 && row.class, seconds: t.number(loss.ms / 1000, 1) } : []
  })
  return costs[0]?.learnt ? costs : costs.slice(0, 1)
}

function fieldPart(scene: Scene, survey: Survey): Part {
  const { site, session, t } = scene
  const { kind, status } = session.info
  const costs = status === 'live' ? costsOf(scene, survey) : []
  const pitLoss = costs.length > 0
  const chosen = pitLoss && stoppingCar(scene, survey)
  const field = scene.query.class ? classRace(session, survey.rows[0]?.class ?? null) : session
  const rejoins = pitLoss ? rejoinsOf(field, row => survey.pitLossOf(row)?.ms) : undefined
  const asked = `${site.base} ${scene.query.lang} ${scene.query.session} ${!!scene.query.class} ${pitLoss} ${status}`
  const made = renderedIn(asked)
  const lines = survey.rows.map((row, index) => {
    const id = `map-row-${index}`
    const rejoin = rejoins?.get(row.key)
    const { position, ahead, behind } = rejoin ?? {}
    const shown = `${id} ${row === chosen} ${position} ${ahead?.number} ${ahead?.ms} ${behind?.number} ${behind?.ms}`
    const known = made.get(row)
    if (known?.shown === shown) return known.part
    const html = render('map/row', {
      id,
      link: carLink(scene, row),
      row,
      colour: colourOf(row),
      sign: printState(row, session.info),
      name: briefName(row),
      position: (scene.query.class && classPlaceOf(row)) || placeOf(row),
      chosen: row === chosen,
      pitLoss,
      rejoin,
      near: rejoin && printRejoin(scene, rejoin),
      choose: withQuery(`${site.base}/map`, { car: row.key }),
    })
    const part = { id, key: row.key, html }
    made.set(row, { shown, part })
    return part
  })
  const awaited = !pitLoss && kind === 'race' && status === 'live'
  const head = render('map/field', { t, awaited, costs })
  return group('map-field', head, lines, '</tbody></table></div>')
}

/** Battles that share a car read as one. */
function trainsOf(battles: readonly Battle[]): Battle[][] {
  const trains: Battle[][] = []
  for (const battle of battles) {
    const train = trains.find(each => each.at(-1)?.behind === battle.ahead)
    if (train) train.push(battle)
    else trains.push([battle])
  }
  return trains
}

function mapParts(scene: Scene, survey: Survey): Part[] {
  const { session, t } = scene
  const { rows, battles, lappings } = survey
  const pits = rows.filter(row => row.state === 'pit')
  const traffic = {
    link: (row: Row) => carLink(scene, row),
    t,
    trains: trainsOf(battles),
    lappings,
    pits,
    race: session.info.kind === 'race',
    shortNameOf,
    classed: session.rows.some(row => row.class !== session.rows[0]?.class) && !scene.query.class,
  }
  return [
    bannerPart(scene),
    ...drawingParts(scene, survey),
    { id: 'map-note', html: render('map/note', { note: noteOf(scene, survey) }) },
    { id: 'map-traffic', html: render('map/traffic', traffic) },
    fieldPart(scene, survey),
  ]
}

export function mapPage(settings: MapSettings): View {
  return {
    name: 'map',
    path: '/map',
    template: 'map/page',
    topics: MAP_TOPICS,
    parameters: { car: anyText },
    parts: scene => mapParts(scene, surveyOf(scene, settings)),
    context: ({ session, query, t }) => ({
      title: t('Track map'),
      downloads: { json: withQuery('/api/v1/map', { session: query.session }) },
      hasLaps: sportOf(session.info).hasLaps,
    }),
  }
}
