/** `/splits`: one class's legs, runner by runner, or with `control=` the order on one leg. */

import { bannerPart } from '../../delivery/render/banner.js'
import { memo } from '../../delivery/render/memo.js'
import { group, type Part } from '../../delivery/render/parts.js'
import { printResult, printState } from '../../delivery/render/printing.js'
import { wholeNumber, withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import type { Row } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { carLink, MARK_SIGNS, rowsOf } from '../table/index.js'
import { type Leg, legsOf } from './legs.js'

interface Runner {
  readonly row: Row
  readonly legs: readonly Leg[]
}

/** Classes run different courses, so without `class=` it is the first that has splits. */
function runnersOf(scene: Scene): Runner[] {
  const timed = rowsOf(scene).filter(row => row.splits.length > 0)
  const rows = timed.filter(row => row.class === timed[0]?.class)
  const legs = legsOf(rows)
  return rows.map(row => ({ row, legs: legs.get(row.key) ?? [] }))
}

function choicesPart({ site, session, query, t }: Scene, runners: readonly Runner[]): Part {
  const shown = runners[0]?.row.class ?? undefined
  const classes = [...new Set(session.rows.flatMap(row => (row.splits.length > 0 && row.class) || []))]
  const longest = runners.reduce<readonly Leg[]>((most, { legs }) => (legs.length > most.length ? legs : most), [])
  const link = (name: string | undefined, control?: number): string =>
    withQuery(`${site.base}/splits`, { class: name, control: control?.toString() })
  return { id: 'splits-choices', html: render('splits/choices', { t, query, classes, shown, legs: longest, link }) }
}

function runnersPart(scene: Scene, runners: readonly Runner[]): Part {
  const { session, query, t } = scene
  const print = (ms: number | null | undefined): string => printResult(ms, session.info.sport)
  const about = (row: Row): object => ({
    t,
    row,
    print,
    best: MARK_SIGNS.overall,
    link: carLink(scene, row),
    state: printState(row, session.info),
  })
  if (runners.length === 0) return { id: 'splits', html: render('splits/none', { t }) }
  if (!query.control) {
    const blocks = runners.map(({ row, legs }, index) => {
      const id = `runner-${index + 1}`
      const place = row.totalMs === null ? null : (classPlaceOf(row) ?? placeOf(row))
      const behind = (row.class === null ? row.gap : row.classGap)?.ms
      return { id, html: render('splits/runner', { ...about(row), id, legs, place, behind }) }
    })
    return group('splits', render('splits/key', { t, best: MARK_SIGNS.overall }), blocks, '</div>')
  }
  const n = Number(query.control)
  const times = runners
    .flatMap(({ row, legs }) => (legs[n - 1]?.leg ? { row, ...(legs[n - 1] as Leg) } : []))
    .sort((a, b) => (a.leg?.ms ?? 0) - (b.leg?.ms ?? 0))
  const lines = times.map((time, index) => {
    const id = `leg-${index + 1}`
    return { id, html: render('splits/leg-row', { ...about(time.row), ...time, id }) }
  })
  const head = render('splits/leg', { t, n, finish: times[0]?.control === null, empty: times.length === 0 })
  return group('splits', head, lines, '</tbody></table></div>')
}

export const splitsPage: View = {
  name: 'splits',
  path: '/splits',
  template: 'splits/page',
  topics: ['banner', 'table'],
  parameters: { control: wholeNumber(1, 999) },
  parts(scene: Scene): Part[] {
    const own = memo(scene, 'splits', [scene.session.rows, scene.session.info], () => {
      const runners = runnersOf(scene)
      return [choicesPart(scene, runners), runnersPart(scene, runners)]
    })
    return [bannerPart(scene), ...own]
  },
  context: ({ t }) => ({ title: t('Splits') }),
}
