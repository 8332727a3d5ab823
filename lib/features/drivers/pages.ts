/** The list of drivers, and each one's page. */

import { spellingKey } from '../../base/names.js'
import { printResult, sessionTitle } from '../../delivery/render/printing.js'
import { type Query, withQuery } from '../../delivery/render/query.js'
import type { Translate } from '../../delivery/render/words.js'
import { crewNames } from '../../timing/analysis/crew.js'
import type { Session } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import type { CircuitScene } from '../circuits/index.js'
import { type HistoryPage, lineOf, printPlace } from '../history/index.js'
import { driverAnchor } from '../meetings/index.js'
import type { Career, Outing } from '../register/index.js'
import { duelsOf, figuresOf, scoreOf } from './figures.js'
import type { Points } from './points.js'
import { progressChart } from './progress-chart.js'
import { twoLaps } from './two-laps.js'

/** A longer list asks for more of the name. An export cannot search, so it holds everyone. */
const MOST_LISTED = 300
const MOST_CIRCUITS = 12
const MOST_DUELS = 20
const MOST_LAPS_OFFERED = 60
const SESSIONS_FOR_RIVALS = 5

export function driverLinks(careers: readonly Career[], { links }: CircuitScene): object[] {
  return careers.map(({ id, name, numbers, spellings }) => ({
    ...{ name, href: links.driver(id), numbers: numbers.slice(0, 3) },
    anchors: links.search ? [] : [...new Set(spellings.map(driverAnchor))],
  }))
}

export function driversPage(found: readonly Career[], scene: CircuitScene, search?: string): HistoryPage {
  const { links, t } = scene
  const listed = driverLinks(links.search ? found.slice(0, MOST_LISTED) : found, scene)
  const downloads = {
    csv: withQuery('/api/v1/drivers.csv', { search }),
    json: withQuery('/api/v1/drivers', { search }),
  }
  const context = { tab: 'drivers', links, search, listed, cut: listed.length < found.length, downloads }
  return {
    template: 'drivers/list',
    context: { title: t('Drivers'), prompt: t('Search by name or number'), ...context },
  }
}

export function headlineOf(tally: Career['tally'], t: Translate): [string, number][] {
  return [
    [t('Starts'), tally.starts],
    [t('Wins'), tally.wins],
    [t('Podiums'), tally.podiums],
    [t('Poles'), tally.poles],
    [t('Fastest laps'), tally.fastestLaps],
  ]
}

/** What a node's page can be asked. An export has only the points. */
export interface Wishes {
  readonly points: readonly Points[]
  /** `year`, `rival`, and the sessions `lap` and `vs`. */
  readonly asked?: Query
  readonly rival?: Career | undefined
  readonly picture?: string
  open?(id: string): Session | undefined
}

function runningOutings({ id }: Career, { running, register }: CircuitScene): Outing[] {
  if (!running || running.info.status === 'waiting') return []
  const { info } = running
  return running.rows.flatMap(row => {
    const at = crewNames(row).findIndex(
      name => register.idOf(name, { meeting: info.meeting, number: row.number }) === id,
    )
    const line = at < 0 ? undefined : lineOf(running, row)
    const drive = line?.crew[at]
    return line && drive
      ? { summary: { info, lines: [line] }, line, drive, part: false, pole: false, fastest: false }
      : []
  })
}

/** Those in their class lately. */
function rivalsOf({ outings }: Career, { register }: CircuitScene): string[] {
  const names = outings
    .slice(-SESSIONS_FOR_RIVALS)
    .flatMap(({ summary, line: own }) =>
      summary.lines
        .filter(line => line !== own && line.class === own.class)
        .flatMap(({ crew, number }) => crew.map(({ name }) => register.nameOf(name, { ...summary.info, number }))),
    )
  return [...new Set(names)].sort()
}

export function driverPage(
  career: Career,
  scene: CircuitScene,
  { points, asked, rival, open, picture }: Wishes,
): HistoryPage {
  const { links, circuits, register, t } = scene
  const { years, seasons, progress, spreadMs } = figuresOf(career, circuits)
  const printSpread = (ms: number | null): string => (ms === null ? '' : `±${t.number(ms / 1000, 2)} s`)
  const printed = (outing: Outing): object => {
    const { summary, line, drive, pole, fastest } = outing
    const { info } = summary
    const seat = { meeting: info.meeting, number: line.number }
    return {
      ...{ ...printPlace(line, info), number: line.number, laps: line.laps, pole, fastest },
      ...{ title: sessionTitle(info, t), href: links.session(info.id), carHref: links.car(info.id, line.key) },
      ...{ date: sessionDate(info), where: info.track ?? info.event, best: printResult(drive.bestMs, info.sport) },
      isBest: progress.some(({ best }) => best === outing),
      mates: line.crew
        .filter(mate => mate !== drive)
        .map(({ name }) => ({ name: register.nameOf(name, seat), href: links.driver(register.idOf(name, seat)) })),
    }
  }
  const year = asked && (asked.year && years.has(asked.year) ? asked.year : [...years.keys()][0])
  const shown = year ? (years.get(year) ?? []) : career.outings.toReversed()
  const isTimed = ({ drive }: Outing): boolean => drive.bestMs !== null
  const [first, second] = [asked?.lap, asked?.vs].map(id =>
    id ? career.outings.find(outing => outing.summary.info.id === id && isTimed(outing)) : undefined,
  )
  const offered = new Set(
    [first ?? [], second ?? [], shown, ...progress.slice(0, MOST_CIRCUITS).map(({ bests }) => bests.slice(-3))].flat(),
  )
  const duels = rival ? duelsOf(career, rival) : []
  const data = `/api/v1/drivers/${encodeURIComponent(career.id)}`
  const headline = headlineOf(career.tally, t)
  const context = {
    ...{ title: career.name, tab: 'drivers', id: career.id, links, points, headline, year, asked, picture },
    preview: headline.map(([name, count]) => `${name} ${count}`).join(' · '),
    spellings: career.spellings.filter(each => spellingKey(each) !== spellingKey(career.name)),
    spread: printSpread(spreadMs),
    seasons: seasons.map(season => ({ ...season, spread: printSpread(season.spreadMs) })),
    progress: progress.slice(0, asked ? MOST_CIRCUITS : undefined).map(({ circuit, name, best, bests }) => ({
      ...printed(best),
      ...{ name, circuitHref: circuit && links.circuit(circuit.id), chart: progressChart(bests) },
    })),
    running: runningOutings(career, scene).map(printed),
    years: asked ? [...years.keys()] : [],
    outings: shown.map(printed),
    rivals: asked && rivalsOf(career, scene),
    rival: rival && {
      ...{ name: rival.name, href: links.driver(rival.id) },
      scores: [
        { name: t('Qualifying'), ...scoreOf(duels, 'qualifying') },
        { name: t('Race'), ...scoreOf(duels, 'race') },
      ],
      duels: duels.slice(0, MOST_DUELS).map(({ own, rival: theirs, ahead }) => ({
        ...printed(own),
        ...{ ahead, theirs: printPlace(theirs.line, theirs.summary.info) },
      })),
    },
    lapChoices: [...offered]
      .filter(isTimed)
      .slice(0, MOST_LAPS_OFFERED)
      .sort((a, b) => b.summary.info.startedAt - a.summary.info.startedAt)
      .map(outing => ({ ...printed(outing), id: outing.summary.info.id })),
    laps: first && second && open && { of: [first, second].map(printed), rows: twoLaps([first, second], open, scene) },
    downloads: {
      csv: withQuery('/api/v1/results.csv', { driver: career.id }),
      json: withQuery(data, { rival: rival?.id }),
    },
  }
  return { template: 'drivers/one', context }
}
