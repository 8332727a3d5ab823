import type { Part } from '../../delivery/render/parts.js'
import { withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import type { Row } from '../../timing/model/snapshot.js'
import type { HistoryPage, HistoryScene } from '../history/index.js'
import { archivePage, type Links } from '../results/index.js'
import { raceFacts } from './race.js'
import { chaptersOf, type Facts } from './wording.js'

const STATEMENTS_A_CHAPTER = 3

/** `base` is the channel's. An export has none, and so no link to a page that needs a node. */
export function factsPage(facts: Facts, scene: Scene, own: Links, { links }: HistoryScene, base?: string): HistoryPage {
  const { session, t } = scene
  const { id } = session.info
  const chapters = chaptersOf(facts, session, t).map(chapter => ({
    ...chapter,
    statements: chapter.statements.map(({ car, driver, path, ...words }) => ({
      ...words,
      href: car ? links.car(id, car) : driver ? links.driver(driver) : base !== undefined && path && base + path,
    })),
  }))
  const data = `/api/v1/sessions/${id}/summary`
  const downloads = { csv: `/api/v1/sessions/${id}.csv`, json: data }
  const files = base !== undefined && {
    text: withQuery(`${base}${data}.txt`, { lang: scene.query.lang }),
    json: base + data,
  }
  const { context } = archivePage('summary', scene, own, {
    chapters,
    downloads,
    files,
    refreshes: own.current && session.info.status !== 'official',
  })
  return { template: 'facts/page', context }
}

/** For the commentator: those that concern these cars, and that the session holds by itself. */
export function factsPart({ session, t }: Scene, rows: readonly Row[]): Part {
  const keys = new Set(rows.map(({ key }) => key))
  const facts = { ...raceFacts(session), winners: [], classWinners: [], neutralisations: [], leaders: [] }
  const chapters = chaptersOf(facts, session, t).flatMap(chapter => {
    const statements = chapter.statements.filter(({ car }) => car && keys.has(car)).slice(0, STATEMENTS_A_CHAPTER)
    return statements.length > 0 ? { ...chapter, statements } : []
  })
  return { id: 'race-facts', html: render('facts/part', { t, chapters }) }
}
