/** The record across seasons as files: each driver, each circuit, and every result. */

import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { nameOnDisk } from '../../base/windows.js'
import type { Query } from '../../delivery/render/query.js'
import { stillScene } from '../../delivery/render/view.js'
import { wordsIn } from '../../delivery/render/words.js'
import type { Session } from '../../timing/model/snapshot.js'
import { CSV_TYPE, piecesOf } from '../api/index.js'
import type { Effect } from '../championship/index.js'
import { type CircuitScene, circuitData, circuitPage, circuitsIn, circuitsPage } from '../circuits/index.js'
import type { Points } from '../drivers/index.js'
import { driverData, driverItem, driverPage, driversPage, withEntrants } from '../drivers/index.js'
import { factsData, factsPage, raceFacts, settingOf } from '../facts/index.js'
import { exportedHistoryLinks, type HistoryPage, type Past } from '../history/index.js'
import type { Meetings } from '../meetings/index.js'
import { careersFound, careersIn, registerIn } from '../register/index.js'
import type { ExportedSite } from '../results/index.js'
import { EXPORTED_LINKS, type File, pageOf } from '../results/index.js'
import { RESULT_COLUMNS, resultItems } from '../search/index.js'

/** The pages that an earlier export made, by its own lists. A driver or a circuit may since have been merged or hidden. */
export async function earlierHistoryFiles(folder: string): Promise<string[]> {
  const filesOf = async (name: string): Promise<string[]> => {
    const listed: { id: string }[] = JSON.parse(await readFile(join(folder, `${name}.json`), 'utf8'))[name]
    return listed.flatMap(({ id }) => [`${name}/${basename(id)}.html`, `${name}/${basename(id)}.json`])
  }
  return (await Promise.all(['drivers', 'circuits'].map(name => filesOf(name).catch(() => [])))).flat()
}

export async function* historyFiles(
  site: ExportedSite,
  query: Query,
  past: Past,
  meetings: Meetings,
  points: readonly Points[],
  effectsOn: (session: Session) => readonly Effect[],
): AsyncGenerator<File> {
  const { records, channel } = meetings
  const [register, circuits] = [registerIn(records, channel), circuitsIn(past, records)]
  const sceneAt = (toRoot: string): CircuitScene => ({
    ...{ past, register, circuits, links: exportedHistoryLinks(toRoot) },
    ...{ t: wordsIn(query.lang), language: query.lang ?? 'en' },
  })
  const [root, below] = [sceneAt(''), sceneAt('../')]
  const file = (path: string, page: HistoryPage): File => [
    path,
    pageOf(site, query, page, path.includes('/') ? '../' : '', path),
  ]
  const entrants = [
    ...meetings
      .all()
      .flatMap(({ id: meeting }) =>
        records
          .read(meetings.entriesOf(meeting))
          .entries.flatMap(({ drivers, number }) => drivers.map(name => ({ name, meeting, number }))),
      ),
    ...points.map(({ name }) => ({ name, meeting: null, number: '' })),
  ]
  const all = withEntrants(await careersIn(past, register), entrants, register)
  const careers = careersFound(all.values(), undefined, root.language)

  yield file('drivers.html', driversPage(careers, root))
  yield ['drivers.json', JSON.stringify({ drivers: careers.map(driverItem) })]
  for (const career of careers) {
    const own = points.filter(({ name }) => register.idOf(name) === career.id)
    yield file(`drivers/${nameOnDisk(career.id)}.html`, driverPage(career, below, { points: own }))
    yield [`drivers/${nameOnDisk(career.id)}.json`, JSON.stringify(driverData(career, undefined, below))]
  }
  yield file('circuits.html', circuitsPage(root))
  yield ['circuits.json', JSON.stringify({ circuits: circuits.all.map(({ id, name }) => ({ id, name })) })]
  for (const circuit of circuits.all) {
    yield file(`circuits/${nameOnDisk(circuit.id)}.html`, circuitPage(circuit, below))
    yield [`circuits/${nameOnDisk(circuit.id)}.json`, JSON.stringify(circuitData(circuit, below))]
  }
  const known = await careersIn(past, register)
  for (const { info } of past.summaries) {
    const session = meetings.session(info.id)
    if (!session) continue
    const facts = { ...raceFacts(session), ...settingOf(session, below, known), championships: effectsOn(session) }
    const links = { ...EXPORTED_LINKS, summary: 'summary.html', list: `../${site.list ?? 'index.html'}` }
    yield file(`${info.id}/summary.html`, factsPage(facts, stillScene(site, session, query), links, below))
    yield [`${info.id}/summary.json`, JSON.stringify(factsData(facts, session))]
  }
  const batches = (): object[][] => past.summaries.map(summary => resultItems(summary, root))
  const list = { name: 'results', columns: RESULT_COLUMNS, batches, warnings: new Set<string>() }
  yield ['results.csv', [...piecesOf(list, CSV_TYPE, query)].join('')]
  yield ['results.json', JSON.stringify({ results: batches().flat() })]
}
