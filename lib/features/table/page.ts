/** `/`: the table, with race control, the bests and other features' panels around it. */

import { bannerPart } from '../../delivery/render/banner.js'
import { memo } from '../../delivery/render/memo.js'
import type { PageContext } from '../../delivery/render/page.js'
import type { Part } from '../../delivery/render/parts.js'
import { printResult, printSector, sessionTitle } from '../../delivery/render/printing.js'
import { anyText, type Query } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import type { Panel } from '../../site/feature.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Topic } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { columnSet } from './column-sets.js'
import { columnSetsOf } from './fit.js'
import { classStem, columnList, columnsOf, rowsOf } from './layout.js'
import { chosenMessages, messageList } from './messages.js'
import { isFound, withNeighbours } from './picking.js'
import { MARK_SIGNS, tablePart } from './table.js'

export const TABLE_TOPICS: readonly Topic[] = ['banner', 'table', 'messages', 'ticker']
export const PANEL_LINES = 6

function panel(id: string, scene: Scene, sources: readonly unknown[], content: () => string): Part {
  return memo(scene, id, sources, () => ({ id, html: `<div id="${id}">${content()}</div>` }))
}

export function latestMessagePart(scene: Scene): Part {
  const latest = chosenMessages(scene).at(-1)
  return panel('latest', scene, [latest], () => (latest ? messageList(scene, [latest]) : ''))
}

function bestsList({ session: { bests, info, weather }, t }: Scene): string {
  const lap = bests.lap && {
    ...bests.lap,
    label: t(sportOf(info).words.best),
    value: printResult(bests.lap.ms, info.sport),
  }
  const sectors = bests.sectors.map(
    (best, index) => best && { ...best, label: t('Sector {n}', { n: index + 1 }), value: printSector(best.ms) },
  )
  const speeds = bests.speeds.map(
    (best, index) =>
      best && {
        ...best,
        label: t('Speed {trap}', { trap: info.speedTraps[index] ?? t('S{n}', { n: index + 1 }) }),
        value: `${best.kmh} km/h`,
      },
  )
  return render('table/bests', { lines: [lap, ...sectors, ...speeds].filter(Boolean), weather, t })
}

export const livePage = (panels: readonly Panel[]): View => ({
  name: 'table',
  path: '/',
  template: 'table/page',
  topics: TABLE_TOPICS,
  parameters: { columns: columnList },
  pageParameters: { set: columnSet, find: anyText },
  parts(scene: Scene): Part[] {
    const { bests, info, weather, rows } = scene.session
    const { site, query, t } = scene
    const classes = classesOf(scene.session)
    const racing = sportOf(info).hasLaps
    const corrected = rows.some(row => row.corrected)
    const record = rows.some(row => row.record)
    const states = [...new Set(rows.map(row => row.state))].sort()
    const columns = columnsOf(scene)
    const sets = columnSetsOf(scene, columns).map(({ key, name }) => ({ key, name: name(t) }))
    const messages = chosenMessages(scene).slice(-PANEL_LINES).reverse()
    const inferred = scene.session.rows.some(row => row.stopsInferred)
    return [
      bannerPart(scene),
      latestMessagePart(scene),
      panel('classes', scene, [classes.join('\n')], () =>
        render('table/classes', { classes, stem: classStem(classes), site, query, t }),
      ),
      panel(
        'sets',
        scene,
        sets.map(set => set.key),
        () => render('table/sets', { sets, site, t }),
      ),
      tablePart(scene, { columns, sets: true }),
      panel(
        'legend',
        scene,
        [racing, info.kind, info.cutOff, corrected, record, inferred, classes.length > 1, states.join()],
        () =>
          render('table/legend', {
            racing,
            info,
            corrected,
            record,
            inferred,
            states,
            classes: classes.length > 1,
            signs: MARK_SIGNS,
            t,
          }),
      ),
      panel('messages', scene, messages, () => messageList(scene, messages)),
      ...panels.map(each => panel(each.id, scene, each.sources(scene), () => each.html(scene))),
      panel('bests', scene, [bests, weather, info.sport, info.speedTraps], () => bestsList(scene)),
    ]
  },
  context(scene: Scene, { follow, find }: Query): PageContext {
    const { session, t } = scene
    const rows = rowsOf(scene)
    const starred = follow ? withNeighbours(rows, follow.split(',')) : []
    const unfound = find ? rows.filter(row => !isFound(row, find)).map(row => row.key) : []
    return {
      title: session.rows.length > 0 ? sessionTitle(session.info, t) : t('Live timing'),
      starred: starred.length > 0 ? tablePart(scene, { id: 'near', rows: starred, sets: true }).html : '',
      panels: panels.map(({ id, path, heading }) => ({ id, path, heading: heading(t) })),
      unfound,
      noneFound: !!find && unfound.length === rows.length,
    }
  },
})
