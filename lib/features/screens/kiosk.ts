/** `/kiosk`: the whole table on a screen that nobody touches. kiosk.js sizes and pages it. */

import type { PageContext } from '../../delivery/render/page.js'
import { commaList, oneOf, wholeNumber } from '../../delivery/render/query.js'
import type { Scene, View } from '../../delivery/render/view.js'
import { sportOf } from '../../timing/sports/sports.js'
import type { Column, ColumnName } from '../table/index.js'
import {
  columnList,
  columnNamesOf,
  columnsOf,
  isChosen,
  latestMessagePart,
  PADDING,
  rowsOf,
  tablePart,
} from '../table/index.js'
import { classBannerPart } from './class-banner.js'
import { teamPart } from './team.js'

/** Fewer columns make larger figures, which is what counts from across a garage. */
export const SPARED: readonly ColumnName[] = [
  'short_name',
  'team',
  'drivers',
  'gained',
  'total_time',
  'class_gap',
  'ideal_lap',
  'stint',
]
/** The sizes in screens.css, which fit the table to the screen where no script runs. */
const ROW_STEPS: readonly number[] = [15, 25, 35, 50, 75, 110, 160]
const WIDTH_STEPS: readonly number[] = [60, 80, 110, 150]

function kioskColumns(scene: Scene): Column[] {
  const asSet = isChosen(scene) || !sportOf(scene.session.info).hasLaps || scene.site.columns[scene.session.info.kind]
  return columnsOf(
    scene,
    columnNamesOf(scene).filter(name => asSet || !SPARED.includes(name)),
  )
}

export function kioskPage(pitLossMs: number | undefined): View {
  return {
    name: 'kiosk',
    fullSpeed: true,
    path: '/kiosk',
    template: 'screens/kiosk',
    topics: ['banner', 'table', 'messages'],
    parameters: { columns: columnList, cars: commaList, places: oneOf('class', 'overall') },
    pageParameters: { leaders: wholeNumber(0, 50), rows: wholeNumber(3, 500), turn: wholeNumber(1, 600) },
    parts: scene => [
      classBannerPart(scene),
      teamPart(scene, pitLossMs),
      tablePart(scene, { columns: kioskColumns(scene), link: null, unabridged: true }),
      latestMessagePart(scene),
    ],
    context(scene: Scene): PageContext {
      const width = kioskColumns(scene).reduce((sum, column) => sum + column.width + PADDING, 0)
      const rows = rowsOf(scene).length + (scene.query.cars ? 5 : 0)
      const step = (steps: readonly number[], needed: number): number | undefined =>
        steps.find(each => each >= needed) ?? steps.at(-1)
      return {
        title: scene.t(sportOf(scene.session.info).words.kiosk),
        fit: `rows${step(ROW_STEPS, rows)} wide${step(WIDTH_STEPS, width)}`,
      }
    },
  }
}
