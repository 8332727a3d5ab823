/** One car's line in its class's table. */

import { inLanguage, memo } from '../../delivery/render/memo.js'
import type { Part } from '../../delivery/render/parts.js'
import { printGap, printState, printStops, printTenths } from '../../delivery/render/printing.js'
import { withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { type Limits, marginsOf, printHours } from '../../timing/analysis/driver-limits.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { barsOf, type Detail } from './bars.js'
import { type Entrant, isRunning } from './field.js'
import { printLoss, printTrend } from './figures.js'
import { printMargin } from './limits.js'
import { type Axis, colouring } from './timeline.js'

export interface Setting {
  readonly axis: Axis
  readonly toGoMs: number | null
  readonly detail: Detail
  /** Whether the race still runs, and whether the class has stopped often enough for forecasts. */
  readonly ahead: boolean
  readonly forecast?: boolean
}

function crewOf({ race }: Entrant, limits: Limits, { toGoMs }: Setting, { t }: Scene): object[] {
  const colours = colouring(race)
  const drivers = race.drivers.map(driver => {
    const warning = marginsOf(driver, limits, toGoMs).find(margin => margin.state !== 'ok')
    return {
      name: driver.name,
      colour: colours.byDriver ? colours.of(driver.name) : null,
      time: printHours(driver.drivingMs),
      driving: colours.byDriver && driver.currentMs !== null && toGoMs !== 0,
      warning: warning && { state: warning.state, text: printMargin(warning, t) },
    }
  })
  const tyres = colours.byDriver ? [] : colours.names.map(name => ({ name, colour: colours.of(name) }))
  return [...(colours.byDriver ? drivers : drivers.filter(driver => driver.warning)), ...tyres]
}

function figuresOf({ row, race, outlook, evened }: Entrant, { session, t }: Scene): object {
  const place = classPlaceOf(row) ?? placeOf(row)
  const stopped = race.stints.findLast(stint => stint.stop)
  const paced = race.stints.findLast(stint => stint.averageMs !== null)
  const { next, stopsLeft } = outlook ?? {}
  const { totalMs } = race.progress
  const gained = place && evened ? place - evened : 0
  return {
    place,
    gap: printGap(row.class === null ? row.gap : row.classGap, t),
    state: printState(row, session.info),
    pitSince: session.info.status === 'live' ? row.pitSince : null,
    stops: printStops(row),
    stopLap: stopped && t('on lap {lap}', { lap: stopped.toLap }),
    pit: printTenths(stopped?.stop?.pitMs),
    loss: session.info.kind === 'race' ? printLoss(stopped?.stop) : '',
    driven: isRunning(row) ? race.progress.driven : null,
    drivenTime: isRunning(row) && stopped?.span && totalMs ? printHours(totalMs - stopped.span.toMs) : '',
    pace: printTenths(paced?.averageMs),
    trend: printTrend(paced?.trendMs, t),
    next: next && {
      laps: next.fromLap === next.toLap ? `${next.lap}` : `${next.fromLap}–${next.toLap}`,
      note: t('in about {n} lap|in about {n} laps', { n: next.lap - race.progress.laps }),
      open: next.fromLap <= race.progress.laps + 1,
    },
    stopsLeft,
    evened,
    gained: gained === 0 ? '' : `${gained > 0 ? '▲' : '▼'}${Math.abs(gained)}`,
  }
}

function barsFor({ row, race, outlook }: Entrant, { axis, detail }: Setting, scene: Scene): string {
  const next = outlook?.next
  const sources = [race, axis.fromMs, axis.toMs, next?.fromLap, next?.toLap]
  return memo(inLanguage(scene, { car: row.key }), `stint bars ${detail}`, sources, () =>
    render('strategy/bars', barsOf(race, next, axis, detail, scene.t)),
  )
}

/** An update changes one car or two. The others are not drawn again. */
export function linePart(id: string, entrant: Entrant, limits: Limits, setting: Setting, scene: Scene): Part {
  const { row, race, own, outlook, evened } = entrant
  const { site, session, query, t } = scene
  const { axis, toGoMs, detail, ahead, forecast } = setting
  const { next, stopsLeft } = outlook ?? {}
  const limited = Object.values(limits).some(Boolean)
  const sources = [
    ...[id, row, race, own, evened, next?.lap, next?.fromLap, next?.toLap, stopsLeft?.count, stopsLeft?.error],
    ...[session.info.status, session.info.kind, axis.fromMs, axis.toMs, detail, ahead, forecast, toGoMs === 0],
    limited && JSON.stringify(crewOf(entrant, limits, setting, scene)),
  ]
  return memo(scene, `strategy line ${row.key}`, sources, () => {
    const html = render('strategy/line', {
      ...figuresOf(entrant, scene),
      id,
      key: row.key,
      number: row.number,
      name: row.name,
      team: row.team,
      own,
      ahead,
      forecast,
      out: !isRunning(row) && row.state !== 'finished',
      crew: crewOf(entrant, limits, setting, scene),
      href: withQuery(`${site.base}/strategy`, { ...query, lang: undefined, cars: row.key.toWellFormed() }),
      bars: barsFor(entrant, setting, scene),
      t,
    })
    return { id, key: row.key, html }
  })
}
