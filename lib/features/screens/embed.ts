/** `/embed`: a short table for a frame in someone else's page. */

import type { Part } from '../../delivery/render/parts.js'
import { sessionTitle } from '../../delivery/render/printing.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import { sportOf } from '../../timing/sports/sports.js'
import { TOP } from '../api/index.js'
import type { ColumnName } from '../table/index.js'
import { columnList, columnsOf, isChosen, rowsOf, tablePart } from '../table/index.js'
import { classBannerPart } from './class-banner.js'

const EMBED_ROWS = 10

function embedColumns({ session: { info } }: Scene): ColumnName[] {
  const result = !sportOf(info).hasLaps ? 'total_time' : info.kind === 'race' ? 'laps' : 'best_lap'
  return ['position', 'number', 'name', 'state', 'team', result, 'gap']
}

function isAwaited({ session, query }: Scene): boolean {
  return query.session !== undefined && query.session !== session.info.id
}

export const embedPage: View = {
  name: 'embed',
  path: '/embed',
  template: 'screens/embed',
  topics: ['banner', 'table'],
  parameters: { ...TOP, columns: columnList },
  framable: true,
  awaitsSession: true,
  parts(scene: Scene): Part[] {
    if (isAwaited(scene))
      return [classBannerPart(scene), { id: 'timing', html: render('screens/awaited', { t: scene.t }) }]
    const rows = scene.query.top ? rowsOf(scene) : rowsOf(scene).slice(0, EMBED_ROWS)
    const columns = isChosen(scene) ? columnsOf(scene) : columnsOf(scene, embedColumns(scene))
    return [classBannerPart(scene), tablePart(scene, { rows, columns, link: null })]
  },
  context: scene => ({ title: sessionTitle(scene.session.info, scene.t), awaited: isAwaited(scene) }),
}
