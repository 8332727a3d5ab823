/** `/championship` and its JSON: drivers, teams and makes as they would stand if the race ended now. */

import { HttpError } from '../../../base/http-error.js'
import { nameKey } from '../../../base/names.js'
import { bannerPart } from '../../../delivery/render/banner.js'
import type { PageContext } from '../../../delivery/render/page.js'
import { group, type Part } from '../../../delivery/render/parts.js'
import { ViewerError } from '../../../delivery/render/problem.js'
import { anyText, type Parameters, type Query, wholeNumber, withQuery } from '../../../delivery/render/query.js'
import { render } from '../../../delivery/render/templates.js'
import type { Document, Scene, View } from '../../../delivery/render/view.js'
import type { Translate } from '../../../delivery/render/words.js'
import { crewIn } from '../../../timing/analysis/crew.js'
import type { Topic } from '../../../timing/model/snapshot.js'
import { BYTE_ORDER_MARK, CSV_TYPE } from '../../api/index.js'
import { rowsOf } from '../../table/index.js'
import { sentenceOf, TABLE_NAMES } from '../rules/schema.js'
import type { Championship, Standing } from '../scoring/championship.js'
import { sumOf } from '../scoring/points.js'
import { MOST_ROUNDS, TABLES, type Table } from '../scoring/season.js'
import { type Series, seriesOfClass } from '../scoring/series.js'
import { chartPart } from './chart.js'
import { standingsCsv } from './csv.js'
import { scoresPart } from './scores.js'
import { verdictOf } from './verdict.js'

/** Not just `order`: whether a car is classified depends on its laps. */
const TOPICS: readonly Topic[] = ['banner', 'table', 'archive']

export const CHAMPIONSHIP_PARAMETER: Parameters = { championship: anyText, after: wholeNumber(1, MOST_ROUNDS) }

/** The round after which the standings are wanted, where they are not wanted as they are now. */
export function roundAsked({ after }: Query): number | undefined {
  return after ? Number(after) : undefined
}

function championshipIn({ session, archive, query }: Scene, { scorer }: Series): Championship {
  return scorer.with(session, archive, roundAsked(query))
}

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
    rowsOf(scene).flatMap(
      row =>
        ({
          drivers: [row.name ?? '', ...row.drivers].flatMap(crewIn),
          entries: row.number,
          teams: row.team,
          makes: row.make,
        })[table],
    ),
  )
  return standings.filter(({ displayName, number }) => names.has(table === 'entries' ? number : displayName))
}

function headPart(scene: Scene, championship: Championship | undefined): Part {
  const { session, query, t } = scene
  const running = !!championship?.race && session.info.status === 'live'
  const html = render('championship/head', {
    championship,
    scope: championship && printScope(championship, t),
    verdict: championship && verdictOf(championship, running, t),
    running,
    empty: TABLES.every(table => !championship?.[table].length),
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
  const { t } = scene
  const scores = TABLES.map(table => {
    const [id, of] = table === 'drivers' ? ['scores', null] : [`${table}Scores`, t(TABLE_NAMES[table])]
    return scoresPart(id, of, championship?.races ?? [], shownOf(scene, championship, table), t)
  })
  const [first = []] = TABLES.map(table => shownOf(scene, championship, table)).filter(table => table.length > 0)
  const sentences = championship?.rules.map(rule => sentenceOf(rule, t)) ?? []
  const rules = { id: 'rules', html: render('championship/rules', { sentences, t }) }
  return [headPart(scene, championship), ...tables, chartPart(championship?.races ?? [], first, t), ...scores, rules]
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
      const championship = series && championshipIn(scene, series)
      return [bannerPart(scene), ...standingsParts(sceneFor(scene, series), championship)]
    },
    context({ t, query, session, archive }: Scene): PageContext {
      const series = seriesAsked(all, query)
      const offered = seriesOfClass(all, query.class)
      const tabs = all.filter(each => each === series || offered.includes(each))
      const rounds = [...new Set(series?.scorer.with(session, archive).races.map(({ round }) => round))]
      return {
        title: t('Championship'),
        downloads: {
          csv: withQuery('/api/v1/championship.csv', { championship: series?.id, after: query.after }),
          json: withQuery('/api/v1/championship', { championship: series?.id, after: query.after }),
        },
        rounds,
        after: roundAsked(query),
        chosen: series?.id,
        tabs: tabs.map(({ id, name }) => ({ id, name })),
      }
    },
  }
}

function dataOf(all: readonly Series[], scene: Scene): Championship & { readonly id: string } {
  const series = seriesAsked(all, scene.query)
  if (!series) throw new HttpError(404, 'This channel has no championship. Start it with --season FILE.')
  const championship = championshipIn(scene, series)
  const tables = TABLES.map(table => [table, shownOf(sceneFor(scene, series), championship, table)])
  return { id: series.id, ...championship, ...Object.fromEntries(tables) }
}

export function championshipDocuments(all: readonly Series[]): Document[] {
  const subject = { topics: TOPICS, parameters: CHAMPIONSHIP_PARAMETER }
  const data = (scene: Scene): object => {
    const championships = seriesOfClass(all, scene.query.class).map(each => ({
      id: each.id,
      name: each.name,
      class: each.class,
    }))
    return { version: scene.version, ...dataOf(all, scene), championships }
  }
  const text = (scene: Scene): string => BYTE_ORDER_MARK + standingsCsv(dataOf(all, scene), scene.query.lang)
  return [
    { ...subject, path: '/api/v1/championship', data },
    { ...subject, path: '/api/v1/championship.csv', type: CSV_TYPE, text },
  ]
}
