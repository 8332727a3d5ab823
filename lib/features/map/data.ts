/** What the map shows, for its page and for programs. */

import { memo } from '../../delivery/render/memo.js'
import type { Document, Scene } from '../../delivery/render/view.js'
import type { Row } from '../../timing/model/snapshot.js'
import { placeOf } from '../../timing/rules/classified.js'
import { sportOf } from '../../timing/sports/sports.js'
import { type Circuit, circuitOf } from '../../track/circuit.js'
import { type Outline, type Point, pointAt } from '../../track/outline.js'
import { type PitLoss, pitLossOf } from '../../track/pit-loss.js'
import { type Place, placesOf } from '../../track/places.js'
import { rejoinsOf } from '../../track/rejoin.js'
import { type Battle, battlesOf, type Lapping, lappingsOf } from '../../track/traffic.js'
import { sessionData } from '../api/index.js'
import { rowsOf } from '../table/index.js'

export interface MapSettings {
  readonly circuit?: Outline | undefined
  /** In milliseconds. */
  readonly pitLoss?: number | undefined
}

export interface Survey {
  readonly circuit: Circuit
  readonly rows: readonly Row[]
  readonly places: readonly Place[]
  readonly battles: readonly Battle[]
  readonly lappings: readonly Lapping[]
  pitLossOf(row: Row): PitLoss | null
}

export const MAP_TOPICS = ['banner', 'table', 'gps'] as const

/** With `class=`, a car of the class is still lapped by one of another. */
export function surveyOf(scene: Scene, settings: MapSettings): Survey {
  const { session, version } = scene
  const circuit = circuitOf(settings.circuit, session.gps.lap)
  const rows = sportOf(session.info).hasLaps ? rowsOf(scene) : []
  const shown = new Set(rows)
  // Whatever the class and the language, the cars are in the same places.
  const { places, battles, lappings } = memo({ ...scene, query: {} }, 'traffic', [session, version, circuit], () => {
    const all = placesOf(session, circuit, version)
    return { places: all, battles: battlesOf(session), lappings: lappingsOf(session, circuit, all) }
  })
  return {
    circuit,
    rows,
    places: places.filter(({ row }) => shown.has(row)),
    battles: battles.filter(({ behind }) => shown.has(behind)),
    lappings: lappings.filter(({ backmarker }) => shown.has(backmarker)),
    pitLossOf: row => pitLossOf(session, row.class, settings.pitLoss),
  }
}

function inMetres([x, y]: Point): { x: number; y: number } {
  return { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 }
}

function mapData({ session, version }: Scene, survey: Survey): object {
  const { circuit, rows, places, battles, lappings } = survey
  const rejoins = rejoinsOf(session, row => survey.pitLossOf(row)?.ms)
  const placed = new Map(places.map(place => [place.row, place]))
  const placeData = (place: Place | undefined): object | null =>
    place
      ? {
          source: place.onward ? 'estimate' : 'gps',
          share: Number(place.share.toFixed(4)),
          ...inMetres(pointAt(circuit.outline, place.share)),
        }
      : null
  return {
    version,
    session: sessionData(session),
    outline: { source: circuit.source, points: circuit.outline.points.map(inMetres) },
    pitLoss: rows[0] ? survey.pitLossOf(rows[0]) : null,
    cars: rows.map(row => ({
      number: row.number,
      position: placeOf(row),
      state: row.state,
      place: placeData(placed.get(row)),
      pitLoss: survey.pitLossOf(row),
      rejoin: rejoins.get(row.key) ?? null,
    })),
    battles: battles.map(({ ahead, behind, ms }) => ({ ahead: ahead.number, behind: behind.number, ms })),
    lappings: lappings.map(({ backmarker, by }) => ({ backmarker: backmarker.number, by: by.number })),
  }
}

export function mapDocument(settings: MapSettings): Document {
  return { path: '/api/v1/map', topics: MAP_TOPICS, data: scene => mapData(scene, surveyOf(scene, settings)) }
}
