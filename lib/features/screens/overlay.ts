/** `/overlay`: a timing tower on a transparent ground, for a browser source in OBS. */

import { bannerPart } from '../../delivery/render/banner.js'
import type { Part } from '../../delivery/render/parts.js'
import { isOver, printResult, printState } from '../../delivery/render/printing.js'
import { oneOf } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Row } from '../../timing/model/snapshot.js'
import { measureOf, sportOf } from '../../timing/sports/sports.js'
import { TOP } from '../api/index.js'
import type { Column, ColumnName } from '../table/index.js'
import { columnList, columnsOf, isChosen, rowsOf, shortNameOf, tablePart } from '../table/index.js'

/** What fits the height of a 1080-line picture. */
const TOWER_ROWS = 24

/** Short names where most have one. With several classes in the tower, each car's too. */
function whoOf(scene: Scene): ColumnName[] {
  const { session, query } = scene
  const { rows, info } = session
  const classed = !query.class && classesOf(session).length > 1 ? (['class'] as const) : []
  if (!sportOf(info).hasLaps) return ['position', 'name', ...classed]
  return ['position', 'number', rows.filter(shortNameOf).length * 2 > rows.length ? 'short_name' : 'name', ...classed]
}

/** One figure a car, as on television: its gap, unless there is something more telling to say. */
function towerColumns(scene: Scene): Column[] {
  const { session, query, t } = scene
  const { info } = session
  const measure = measureOf(info)
  const [gap] = columnsOf(scene, [query.gap ? 'interval' : 'gap'])
  const figure: Column = {
    key: query.gap ? 'tower_interval' : 'tower_gap',
    heading: t('Gap'),
    width: 5,
    rank: 0,
    text(row: Row): string {
      const sign = row.state === 'finished' ? '' : printState(row, info)
      if (sign && (measure !== 'best-lap' || row.bestLap.ms === null)) return sign
      if (row.eliminatedIn !== null)
        return `${t('Q{n}', { n: row.eliminatedIn })} ${printResult(row.partBests[row.eliminatedIn - 1] ?? null, info.sport)}`.trim()
      if ((query.class || info.rankedByClass ? row.classPosition : row.position) !== 1) return gap?.text(row) ?? ''
      if (measure === 'distance') return t(isOver(info) ? 'Winner' : 'Leader')
      return printResult(measure === 'result' ? row.totalMs : row.bestLap.ms, info.sport)
    },
  }
  return [...columnsOf(scene, whoOf(scene)), figure]
}

/** There is room for one count: the laps to go, else the clock, else the lap. A result has none. */
function headParts(scene: Scene): Part[] {
  const { session, query, t } = scene
  const { info } = session
  const racing = !isOver(info) && info.flag !== 'chequered'
  const toGo = racing && info.laps !== null ? Math.max(1, info.laps - (info.lap ?? 1) + 1) : null
  const clock = racing && toGo === null ? session.clock : null
  const lap = racing && toGo === null && !clock ? info.lap : null
  const classes = query.class ? [rowsOf(scene)[0]?.class ?? query.class] : classesOf(session)
  const html = render('screens/tower-head', { t, toGo, name: classes.length === 1 && classes[0] })
  const counted = { ...session, clock, info: { ...info, lap, laps: null } }
  return [bannerPart({ ...scene, session: counted, silentSince: null }), { id: 'tower-head', html }]
}

export const overlayPage: View = {
  name: 'overlay',
  fullSpeed: true,
  path: '/overlay',
  template: 'screens/overlay',
  topics: ['banner', 'table'],
  parameters: { ...TOP, columns: columnList, gap: oneOf('leader', 'interval') },
  framable: true,
  parts(scene: Scene): Part[] {
    const rows = scene.query.top ? rowsOf(scene) : rowsOf(scene).slice(0, TOWER_ROWS)
    const columns = isChosen(scene) ? columnsOf(scene) : towerColumns(scene)
    return [...headParts(scene), tablePart(scene, { rows, columns, link: null, unabridged: true })]
  },
  context: ({ t }) => ({ title: t('Timing tower') }),
}
