/** `/commentary`: all that a commentator needs on one wide screen, with one car's laps beside the table. */

import { bannerPart } from '../../delivery/render/banner.js'
import { memo } from '../../delivery/render/memo.js'
import type { PageContext } from '../../delivery/render/page.js'
import { group, type Part } from '../../delivery/render/parts.js'
import { anyText, withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Row } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { carHead, lapsPart, rowNamed } from '../car/index.js'
import { factsPart } from '../facts/index.js'
import { drawingParts, type MapSettings, surveyOf } from '../map/index.js'
import { SPARED } from '../screens/index.js'
import type { ColumnName } from '../table/index.js'
import {
  carLink,
  chosenMessages,
  classStem,
  columnNamesOf,
  columnsOf,
  messageList,
  rowsOf,
  tablePart,
} from '../table/index.js'
import { battlesPart, stopsPart } from './news.js'

const FACTS: readonly ColumnName[] = ['grid', 'best_lap', 'ideal_lap', 'stint']
const MESSAGES_SHOWN = 8

function choosing({ site, query }: Scene): (row: Row) => string {
  return row => withQuery(`${site.base}/commentary`, { car: row.key, session: query.session })
}

function fieldPart(scene: Scene, chosen: Row | undefined): Part {
  const names = columnNamesOf(scene).filter(
    name =>
      !SPARED.includes(name) || name === 'gained' || (name === 'total_time' && !sportOf(scene.session.info).hasLaps),
  )
  const table = tablePart(scene, { columns: columnsOf(scene, names), link: choosing(scene), unabridged: true })
  const id = table.children?.[rowsOf(scene).indexOf(chosen as Row)]?.id
  const marked = (part: Part): Part => ({
    ...part,
    html: part.html.replace(`<tr id="${id}"`, '$& aria-current="true"'),
  })
  const [open = '', close = ''] = table.around ?? []
  return group(table.id, open, table.children?.map(marked) ?? [], close)
}

function carParts(scene: Scene, row: Row | undefined): Part[] {
  const { session, query, t } = scene
  const html = render('commentary/car', {
    t,
    head: row && carHead(scene, row, FACTS),
    link: row && carLink(scene, row),
    chosen: query.car,
    absent: query.car && !row && t(sportOf(session.info).words.absent, { number: query.car }),
  })
  const laps = row && sportOf(session.info).hasLaps && lapsPart(scene, row)
  return [{ id: 'car-head', html }, laps || { id: 'car-record', html: '<div id="car-record"></div>' }]
}

/** What a GPS fix leaves as it is. */
function timingParts(scene: Scene): Part[] {
  const { site, session, query, t } = scene
  const chosen = query.car ? rowNamed(session, query.car) : rowsOf(scene)[0]
  const classes = classesOf(session)
  const link = (name: string): string => `${site.base}/commentary?class=${encodeURIComponent(name.toWellFormed())}`
  const messages = messageList(scene, chosenMessages(scene).slice(-MESSAGES_SHOWN).reverse())
  return [
    { id: 'classes', html: render('commentary/classes', { t, query, classes, stem: classStem(classes), link }) },
    fieldPart(scene, chosen),
    ...carParts(scene, chosen),
    { id: 'weather', html: render('commentary/weather', { t, weather: session.weather }) },
    battlesPart(scene, choosing(scene)),
    stopsPart(scene, choosing(scene)),
    factsPart(scene, query.car && chosen ? [chosen] : rowsOf(scene)),
    { id: 'messages', html: `<div id="messages">${messages}</div>` },
  ]
}

export function commentaryPage(settings: MapSettings): View {
  return {
    name: 'commentary',
    fullSpeed: true,
    path: '/commentary',
    template: 'commentary/page',
    topics: ['banner', 'table', 'messages', 'gps'],
    parameters: { car: anyText },
    parts(scene: Scene): Part[] {
      const { info, rows, cars, bests, messages, weather, corrections } = scene.session
      const sources = [info, rows, cars, bests, messages, weather, corrections]
      return [
        bannerPart(scene),
        ...memo(scene, 'commentary', sources, () => timingParts(scene)),
        ...drawingParts(scene, surveyOf(scene, settings)),
      ]
    },
    context({ session, t }: Scene): PageContext {
      const { words, hasLaps } = sportOf(session.info)
      return { title: t('Commentary'), officials: t(words.officials), hasLaps, racing: session.info.kind === 'race' }
    },
  }
}
