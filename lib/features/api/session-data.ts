/** The archive as JSON and CSV. */

import type { Scene } from '../../delivery/render/view.js'
import type { Cover } from '../../store/archive/record.js'
import { trackDate } from '../../timing/model/track-time.js'
import { BYTE_ORDER_MARK, CSV_TYPE, tableCsv } from './csv.js'
import { infoData, liveData } from './live-data.js'
import { laps } from './tables/car-tables.js'
import { Filter } from './tables/filter.js'
import { piecesOf } from './tables/pieces.js'
import { listOf } from './tables/table.js'

export function coverData({ info, cars, first }: Cover): object {
  return { ...infoData(info), date: trackDate(info.startedAt, info.utcOffsetMinutes), cars, first }
}

export function resultData(scene: Scene): object {
  return { ...liveData(scene), messages: scene.session.messages }
}

export function resultCsv(scene: Scene): string {
  return BYTE_ORDER_MARK + tableCsv(scene)
}

/** In one go, for the export. A server reads the table piece by piece. */
export function lapsData(scene: Scene): object {
  return { session: infoData(scene.session.info), laps: [...laps.batches(scene, new Filter(scene))].flat() }
}

export function lapsCsv(scene: Scene): string {
  return [...piecesOf(listOf(laps, scene, new Filter(scene)), CSV_TYPE, scene.query)].join('')
}
