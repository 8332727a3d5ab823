/** What there is to talk about in a race: the closest battles and the latest stops. */

import { lapSources, memo } from '../../delivery/render/memo.js'
import type { Part } from '../../delivery/render/parts.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { lapsOf } from '../../timing/analysis/laps.js'
import { classesOf } from '../../timing/analysis/result.js'
import { type Stop, stopsOf } from '../../timing/analysis/stops.js'
import type { Row } from '../../timing/model/snapshot.js'
import { measureOf } from '../../timing/sports/sports.js'
import { battlesOf } from '../../track/traffic.js'
import { gapTrend } from '../../track/trend.js'
import { printTrend } from '../screens/index.js'
import { briefName, classStem, rowsOf } from '../table/index.js'

type Link = (row: Row) => string

const LINES = 5
/** Further apart than this, two cars are no battle even if they are the closest. */
const CLOSE_MS = 5000

function racePart(scene: Scene, id: string, content: () => string): Part {
  return { id, html: `<div id="${id}">${measureOf(scene.session.info) === 'distance' ? content() : ''}</div>` }
}

export function battlesPart(scene: Scene, link: Link): Part {
  const { session, query, t } = scene
  return racePart(scene, 'battles', () => {
    const shown = new Set(rowsOf(scene))
    const classes = query.class ? [] : classesOf(session)
    const battles = battlesOf(session, CLOSE_MS)
      .filter(({ behind }) => shown.has(behind))
      .sort((a, b) => a.ms - b.ms)
      .slice(0, LINES)
      .map(battle => ({
        ...battle,
        class: classes.length > 1 && battle.ahead.class?.slice(classStem(classes).length),
        trend: printTrend(gapTrend(session, battle.ahead.key, battle.behind.key), t),
      }))
    return render('commentary/battles', { t, battles, link, briefName })
  })
}

/** Newest first. What stops cost is worked out only for the cars that came in last. */
function latestStops({ session }: Scene, rows: readonly Row[]): (Stop & { key: string })[] {
  const inLaps = rows.flatMap(({ key }) =>
    lapsOf(session, key)
      .filter(lap => lap.pitted)
      .map(({ lap, at, totalMs }) => ({ key, lap, when: at ?? totalMs ?? 0 })),
  )
  const latest: (Stop & { key: string })[] = []
  for (const { key, lap } of inLaps.sort((a, b) => b.when - a.when)) {
    const stop = stopsOf(session, key).find(each => each.lap === lap)
    if (stop && latest.push({ ...stop, key }) === LINES) break
  }
  return latest
}

export function stopsPart(scene: Scene, link: Link): Part {
  return racePart(scene, 'stops', () => {
    const rows = rowsOf(scene)
    const anyCar = { ...scene, query: { class: scene.query.class } }
    const sources = [scene.session.info.status, ...rows.map(row => row.state), ...lapSources(scene.session, rows)]
    const latest = memo(anyCar, 'stops', sources, () => latestStops(scene, rows))
    const stops = latest.map(stop => ({ ...stop, row: rows.find(row => row.key === stop.key) }))
    const pits = scene.session.info.status === 'live' ? rows.filter(row => row.state === 'pit') : []
    return render('commentary/stops', { t: scene.t, stops, pits, link, briefName })
  })
}
