/** `/championship` and its JSON: drivers, teams and makes as they would stand if the race ended now. */

import { HttpError } from '../../../base/http-error.js'
import { nameKey } from '../../../base/names.js'
import { bannerPart } from '../../../delivery/render/banner.js'
import type { PageContext } from '../../../delivery/render/page.js'
import { group, type Part } from '../../../delivery/render/parts.js'
import { ViewerError } from '../../../delivery/render/problem.js'
import { anyText, type Parameters, type Query } from '../../../delivery/render/query.js'
import { render } from '../../../delivery/render/templates.js'
import type { Document, Scene, View } from '../../../delivery/render/view.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { Topic } from '../../../timing/model/snapshot.js'
import { rowsOf } from '../../table/index.js'
import type { Championship, Standing } from '../scoring/championship.js'
import { sumOf } from '../scoring/points.js'
import { type Series, seriesOfClass } from '../scoring/series.js'
import { TABLES, type Table } from '../scoring/tally.js'
import { scoresPart } from './scores.js'
import { verdictOf } from './verdict.js'

/** Not just `order`: whether a car is classified depends on its laps. */
const TOPICS: readonly Topic[] = ['banner', 'table', 'archive']

export const CHAMPIONSHIP_PARAMETER: Parameters = { championship: anyText }

export const TABLE_NAMES: Readonly<Record<Table, string>> = { drivers: 'Drivers', teams: 'Teams', makes: 'Makes' }

/** Which races the tables hold. */
export function printScope({ race, round, rounds, racesLeft, races }: Championship, t: Translate): string {
  const shown = race?.round ?? round
  if (shown === null) return t('Before the first round')
  const of = rounds === null ? String(shown) : t('{round} of {rounds}', { round: shown, rounds })
  if (race?.kind === 'race' && races?.some(other => other.round === race.round && other.number))
    return t('Round {round}, race {race}', { round: of, race: race.number ?? 1 })
  if (race) return t(race.kind === 'sprint' ? 'Round {round}, sprint' : 'Round {round}', { round: of })
  return racesLeft === 0 ? t('Final standings') : t('Standings after round {round}', { round: of })
}

/** The one that `championship=` names, or else the first of those for `class=`. */
export function seriesAsked(all: readonly Series[], query: Query): Series | undefined {
  if (!query.championship) return seriesOfClass(all, query.class)[0]
  const named = all.find(({ id }) => id === query.championship)
  if (named) return named
  const english = `There is no championship "${query.championship}".`
  throw new ViewerError(404, english, t => t('No championship has been set up here'))
}

/** A class's own championship is shown whole, whoever is racing now. */
function sceneFor(scene: Scene, series: Series | undefined): Scene {
  const own = series?.class && scene.query.class && nameKey(series.class) === nameKey(scene.query.class)
  return own ? { ...scene, query: { ...scene.query, class: undefined } } : scene
}

/** With `class=`, those who are in that class on the screen. They keep their places in the whole championship. */
function shownOf(scene: Scene, championship: Championship | undefined, table: Table): readonly Standing[] {
  const standings = championship?.[table] ?? []
  if (!scene.query.class) return standings
  const names = new Set(
    rowsOf(scene).flatMap(row => ({ drivers: [row.name, ...row.drivers], teams: row.team, makes: row.make })[table]),
  )
  return standings.filter(({ displayName }) => names.has(displayName))
}

function headPart(scene: Scene, championship: Championship | undefined): Part {
  const { session, query, t } = scene
  const running = !!championship?.race && session.info.status === 'live'
  const html = render('championship/head', {
    championship,
    scope: championship && printScope(championship, t),
    verdict: championship && verdictOf(championship, running, t),
    running,
    inClass: query.class && { name: query.class, count: shownOf(scene, championship, 'drivers').length },
    t,
  })
  return { id: 'season', html }
}

function tablePartOf(scene: Scene, table: Table, championship: Championship | undefined): Part {
  const { t } = scene
  const standings = shownOf(scene, championship, table)
  const most = championship?.[table][0]?.points ?? 0
  const drops = standings.some(({ dropped }) => dropped !== 0)
  const shown = { drops, race: !!championship?.race, title: typeof championship?.racesLeft === 'number' }
  const share = (points: number): number => Math.round((Math.max(0, points) / Math.max(1, most)) * 100)
  const rows = standings.map((standing: Standing, index) => {
    const id = `${table}-${index + 1}`
    const bar = {
      whole: share(standing.points),
      before: share(standing.points - Math.max(0, standing.racePoints ?? 0)),
    }
    const behind = sumOf([most, -standing.points])
    return { id, html: render('championship/row', { id, standing, shown, bar, behind, t }) }
  })
  if (rows.length === 0) return { id: table, html: `<div id="${table}"></div>` }
  const open = render('championship/table', { id: table, name: t(TABLE_NAMES[table]), shown, t })
  return group(table, open, rows, '</tbody></table></div>')
}

export function standingsParts(scene: Scene, championship: Championship | undefined): Part[] {
  const tables = TABLES.map(table => tablePartOf(scene, table, championship))
  const scores = scoresPart(championship?.races ?? [], shownOf(scene, championship, 'drivers'), scene.t)
  return [headPart(scene, championship), ...tables, scores]
}

/** Where there is no championship, the page says so. */
export function championshipPage(all: readonly Series[]): View {
  return {
    name: 'championship',
    path: '/championship',
    template: 'championship/page',
    topics: TOPICS,
    parameters: CHAMPIONSHIP_PARAMETER,
    parts(scene: Scene): Part[] {
      const series = seriesAsked(all, scene.query)
      const championship = series?.scorer.with(scene.session, scene.archive)
      return [bannerPart(scene), ...standingsParts(sceneFor(scene, series), championship)]
    },
    context({ t, query }: Scene): PageContext {
      const series = seriesAsked(all, query)
      const offered = seriesOfClass(all, query.class)
      const tabs = all.filter(each => each === series || offered.includes(each))
      return { title: t('Championship'), chosen: series?.id, tabs: tabs.map(({ id, name }) => ({ id, name })) }
    },
  }
}

export function championshipDocument(all: readonly Series[]): Document {
  return {
    path: '/api/v1/championship',
    topics: TOPICS,
    parameters: CHAMPIONSHIP_PARAMETER,
    data(scene: Scene): object {
      const series = seriesAsked(all, scene.query)
      if (!series) throw new HttpError(404, 'This channel has no championship. Start it with --season FILE.')
      const championship = series.scorer.with(scene.session, scene.archive)
      const tables = TABLES.map(table => [table, shownOf(sceneFor(scene, series), championship, table)])
      const championships = seriesOfClass(all, scene.query.class).map(each => ({
        id: each.id,
        name: each.name,
        class: each.class,
      }))
      return { version: scene.version, id: series.id, ...championship, ...Object.fromEntries(tables), championships }
    },
  }
}
