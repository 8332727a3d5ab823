/** `/strategy`: stints, stops, pace and drivers' time, class by class, and what they say of the stops to come. */

import { bannerPart } from '../../delivery/render/banner.js'
import { memo } from '../../delivery/render/memo.js'
import { tableDownloads } from '../../delivery/render/page.js'
import { group, type Part } from '../../delivery/render/parts.js'
import { printTenths } from '../../delivery/render/printing.js'
import { commaList, oneOf, type Query, wholeNumber } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import { type NotEvened, USUAL_PLACES_OFF } from '../../timing/analysis/outlook.js'
import { timeToGo } from '../../timing/analysis/race-time.js'
import { classesOf } from '../../timing/analysis/result.js'
import { sportOf } from '../../timing/sports/sports.js'
import type { Detail } from './bars.js'
import { crewCard, stintList } from './details.js'
import { type ClassField, fieldOf, looksAhead } from './field.js'
import { type ClassLimits, LIMIT_PARAMETERS, limitsFor } from './limits.js'
import { linePart, type Setting } from './line.js'
import { axisOf, scaleOf } from './timeline.js'

/** More than a team runs, and a bound on the page. */
const MOST_OWN_CARS = 6
/** With more, the page is an overview. */
const MOST_CARS_IN_DETAIL = 80

const NOT_EVENED: Readonly<Record<NotEvened, string>> = {
  'few-stops': 'Not evened out until three stops have been made under green.',
  flag: 'Not evened out until the class has done a lap under green.',
}

/** A team that has named its cars or its rivals is told everything. */
function detailFor({ cars, rivals }: Query, shown: number): Detail {
  return cars || rivals ? 'full' : shown > MOST_CARS_IN_DETAIL ? 'overview' : 'laps'
}

function classPart(field: ClassField, id: string, common: Setting, set: ClassLimits, scene: Scene): Part {
  const { session, query, t } = scene
  const setting = { ...common, forecast: field.entrants.some(({ outlook }) => outlook?.next ?? outlook?.stopsLeft) }
  const why = setting.forecast && field.notEvened && t(NOT_EVENED[field.notEvened])
  const context = { ...setting, id, t, name: field.name, loss: printTenths(field.lossMs), why }
  const head = render('strategy/head', { ...context, scale: scaleOf(session, setting.axis, t) })
  const limits = field.entrants[0] ? limitsFor(field.entrants[0].row, query, set) : {}
  const lines = field.entrants.map((entrant, index) => linePart(`${id}-${index}`, entrant, limits, setting, scene))
  const title = { id: `${id}-title`, html: render('strategy/title', context) }
  const rows = group(
    `${id}-cars`,
    `<table id="${id}-cars" class="plans" aria-labelledby="${title.id}"><tbody>`,
    [{ id: `${id}-head`, html: head }, ...lines],
    '</tbody></table>',
  )
  return group(id, `<section id="${id}">`, [title, rows], '</section>')
}

export function strategyPage(limitsOf: (meeting: string | null) => ClassLimits, pitLossMs: number | undefined): View {
  return {
    name: 'strategy',
    path: '/strategy',
    template: 'strategy/page',
    topics: ['banner', 'table'],
    parameters: { cars: commaList, rivals: commaList, ...LIMIT_PARAMETERS },
    pageParameters: { screen: oneOf('page', 'kiosk'), turn: wholeNumber(1, 600) },
    parts(scene: Scene): Part[] {
      const { session, query, t } = scene
      const set = limitsOf(session.info.meeting)
      const field = sportOf(session.info).hasLaps ? fieldOf(scene, pitLossMs) : []
      const entrants = field.flatMap(each => each.entrants)
      const detail = detailFor(query, entrants.length)
      const setting = { axis: axisOf(session), toGoMs: timeToGo(session), ahead: looksAhead(session), detail }
      const own = entrants.filter(entrant => entrant.own).slice(0, MOST_OWN_CARS)
      const cards = own.map(car => crewCard(car, limitsFor(car.row, query, set), setting.toGoMs, t))
      const stints = (): string => render('strategy/stints', { t, cars: own.map(car => stintList(car, t)) })
      const listed = new Set(session.rows.flatMap(row => [row.key, row.number]))
      const firstLaps = entrants.flatMap(({ race }) => race.firstLap ?? [])
      const notes = render('strategy/notes', {
        t,
        empty: entrants.length === 0,
        absent: [query.cars, query.rivals].flatMap(list => list?.split(',') ?? []).filter(name => !listed.has(name)),
        inferred: entrants.length > 0 && session.frame?.infersStops,
        joinedLate: firstLaps.filter(lap => lap > 2).length * 2 > firstLaps.length,
      })
      const classes = field.map((each, index) => classPart(each, `class${index}`, setting, set, scene))
      return [
        bannerPart(scene),
        { id: 'notes', html: notes },
        { id: 'crews', html: render('strategy/crews', { t, cards }) },
        group('field', '<div id="field">', classes, '</div>'),
        {
          id: 'stints',
          html: memo(
            scene,
            'stints',
            own.flatMap(car => [car.race, car.row.number]),
            stints,
          ),
        },
      ]
    },
    context: ({ session, query, t }) => ({
      title: t('Strategy'),
      downloads: tableDownloads(query, 'stints'),
      classes: classesOf(session),
      placesOff: USUAL_PLACES_OFF,
    }),
  }
}
