/** `/cars/:number`: one car, athlete or runner, and with `vs=` another beside it. */

import { bannerPart } from '../../delivery/render/banner.js'
import { inLanguage, memo } from '../../delivery/render/memo.js'
import type { PageContext } from '../../delivery/render/page.js'
import { tableDownloads } from '../../delivery/render/page.js'
import type { Part } from '../../delivery/render/parts.js'
import { ViewerError } from '../../delivery/render/problem.js'
import { anyText, wholeNumber, withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Document, Scene, View } from '../../delivery/render/view.js'
import { lapsOf } from '../../timing/analysis/laps.js'
import { inNumberOrder } from '../../timing/analysis/number-order.js'
import { stintsOf } from '../../timing/analysis/stints.js'
import type { Row } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { rowData, sessionData } from '../api/index.js'
import { messageList } from '../table/index.js'
import { carHead, rowNamed, titleOf } from './head.js'
import { MOST_LAPS_DRAWN, recordPart } from './record.js'

const PARAMETERS = { number: anyText, vs: anyText }

function missing({ session, t }: Scene, number: string | undefined): string {
  return t(sportOf(session.info).words.absent, { number: number ?? '' })
}

function absence(scene: Scene, name: string | undefined): ViewerError {
  return new ViewerError(404, missing(scene, name), t => missing({ ...scene, t }, name))
}

function rowOrError(scene: Scene, name: string | undefined): Row {
  const row = rowNamed(scene.session, name)
  if (!row) throw absence(scene, name)
  return row
}

function part(id: string, html: string): Part {
  return { id, html: `<div id="${id}">${html}</div>` }
}

function headPart(scene: Scene, row: Row): Part {
  const { info, rows, sectorCount } = scene.session
  const sources = [row, info, sectorCount, rows.some(other => other.class !== row.class)]
  return memo(inLanguage(scene, { car: row.key }), 'car head', sources, () => part('car-head', carHead(scene, row)))
}

function messagesPart(scene: Scene, { key, number }: Row): Part {
  const { session, t } = scene
  return memo(inLanguage(scene, { car: key }), 'car messages', [session.messages, session.info, number], () => {
    const messages = session.messages.filter(({ cars }) => cars.includes(number)).reverse()
    const officials = t(sportOf(session.info).words.officials)
    const list = messages.length > 0 && messageList(scene, messages)
    return part('car-messages', list ? render('car/messages', { officials, list }) : '')
  })
}

export const carPage: View = {
  name: 'car',
  path: '/cars/:number',
  template: 'car/page',
  ignoresClass: true,
  topics: ['banner', 'table', 'messages'],
  parameters: { ...PARAMETERS, laps: wholeNumber(1, MOST_LAPS_DRAWN) },
  missing: scene => (rowNamed(scene.session, scene.query.number) ? undefined : absence(scene, scene.query.number)),
  /** A page that is open when the next session begins stays, in case the car takes part in that too. */
  parts(scene: Scene): Part[] {
    const { session, query } = scene
    const [row, rival] = [rowNamed(session, query.number), rowNamed(session, query.vs)]
    const absent = !row ? missing(scene, query.number) : query.vs && !rival && missing(scene, query.vs)
    return [
      bannerPart(scene),
      row ? headPart(scene, row) : part('car-head', ''),
      part('car-absent', absent ? render('car/absent', { absent, own: !row }) : ''),
      row ? recordPart(scene, row, rival) : part('car-record', ''),
      row ? messagesPart(scene, row) : part('car-messages', ''),
    ]
  },
  context(scene: Scene): PageContext {
    const { session, query } = scene
    const [row, rival] = [rowNamed(session, query.number), rowNamed(session, query.vs)]
    if (!row)
      return { title: scene.t(sportOf(session.info).words.competitor, { number: query.number ?? '' }), rivals: [] }
    // By number, and a shared car by its team, since the list is not swapped as places and drivers change.
    const others = inNumberOrder(session).filter(
      other => other !== row && (!session.info.rankedByClass || other.class === row.class),
    )
    const rivals = others.map(other => ({
      key: other.key,
      title: titleOf(scene, other.drivers.length > 1 && other.team ? { ...other, name: other.team } : other),
      chosen: other === rival,
    }))
    const json = withQuery(`/api/v1/cars/${encodeURIComponent(row.key.toWellFormed())}`, {
      session: query.session,
      vs: query.vs,
    })
    return {
      title: titleOf(scene, row),
      rivals,
      downloads: { ...tableDownloads(query, 'laps', { car: row.key }), json },
    }
  },
}

export const carDocument: Document = {
  path: '/api/v1/cars/:number',
  topics: ['banner', 'table'],
  parameters: PARAMETERS,
  data(scene: Scene): object {
    const { session, query, version } = scene
    const recordOf = (name: string | undefined): object => {
      const row = rowOrError(scene, name)
      const laps = sportOf(session.info).hasLaps ? lapsOf(session, row.key) : []
      return { car: rowData(row), laps, stints: stintsOf(laps) }
    }
    return {
      version,
      session: sessionData(session),
      ...recordOf(query.number),
      vs: query.vs ? recordOf(query.vs) : null,
    }
  },
}
