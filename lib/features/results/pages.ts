/** The archive's pages, as what `renderPage` needs of each. */

import type { PageContext } from '../../delivery/render/page.js'
import { tableDownloads } from '../../delivery/render/page.js'
import {
  NOT_CLASSIFIED_SIGN,
  printPit,
  printResult,
  printSector,
  printSpeed,
  printState,
  printTime,
  printTimeOfDay,
  STATUS_NAMES,
  sessionTitle,
} from '../../delivery/render/printing.js'
import type { Scene } from '../../delivery/render/view.js'
import type { Translate } from '../../delivery/render/words.js'
import type { Cover } from '../../store/archive/record.js'
import { fieldAt, lapCount } from '../../timing/analysis/field.js'
import { lapsOf } from '../../timing/analysis/laps.js'
import { classesOf, fastestAmong } from '../../timing/analysis/result.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { trackDate, trackTime } from '../../timing/model/track-time.js'
import { sportOf } from '../../timing/sports/sports.js'
import { decisionLines, originLines, printShare } from '../papers/index.js'
import type { ColumnName } from '../table/index.js'
import {
  classStem,
  columnNamesOf,
  columnsOf,
  fastestShown,
  isChosen,
  MARK_SIGNS,
  messageList,
  rowsOf,
  tablePart,
} from '../table/index.js'
import { carAnchor, type Links } from './links.js'
import { resultPreview } from './preview.js'

export interface ArchivePage {
  readonly template: string
  readonly context: PageContext
}

/** These describe a moment, not a result. */
const PASSING: readonly ColumnName[] = ['short_name', 'sectors', 'last_lap', 'tyre', 'stint', 'pit_time']
const REPLAYED: readonly ColumnName[] = [
  'position',
  'number',
  'name',
  'short_name',
  'state',
  'laps',
  'gap',
  'interval',
  'sectors',
  'last_lap',
  'best_lap',
  'stops',
]
/** A longer session's page shows one car at a time. */
const LAPS_A_PAGE = 3000

function dateOf(info: SessionInfo): string {
  return trackDate(info.startedAt, info.utcOffsetMinutes)
}

/** A recording may end, or the next session begin, before the flag. */
export function statusOf({ status, unfinished }: SessionInfo, current: boolean, t: Translate): string {
  return unfinished || (status === 'live' && !current) ? t('Unfinished') : t(STATUS_NAMES[status])
}

/** The newest meeting first, and its sessions in the order in which they ran. */
export function listPage(
  covers: readonly Cover[],
  t: Translate,
  hrefOf: (id: string) => string,
  meetingHref: (id: string) => string,
  currentId?: string,
): ArchivePage {
  const events = new Map<string | null, { name: string; track: string | null; href: string; sessions: object[] }>()
  for (const { info, cars, first } of covers) {
    const name = info.event ?? info.track ?? dateOf(info)
    const track = info.track === name ? null : info.track
    const event = events.get(info.meeting) ?? { name, track, href: meetingHref(info.meeting ?? ''), sessions: [] }
    events.set(info.meeting, event)
    const time = trackTime(info.startedAt, info.utcOffsetMinutes).slice(0, 5)
    event.sessions.push({
      href: hrefOf(info.id),
      title: sessionTitle(info, t),
      date: dateOf(info),
      time,
      cars,
      first,
      status: statusOf(info, info.id === currentId, t),
    })
  }
  return {
    template: 'results/list',
    context: {
      title: t('Results'),
      events: [...events.values()].reverse(),
      downloads: { csv: '/api/v1/sessions.csv', json: '/api/v1/sessions' },
    },
  }
}

export function archivePage(template: string, { session, t }: Scene, links: Links, context: object): ArchivePage {
  const { info } = session
  const place = [...new Set([info.event, info.track])].filter(name => name && name !== info.name)
  const about = [...place, `${dateOf(info)} ${printTimeOfDay(info.startedAt, info).replace(/:\d\d\b(?!:)/, '')}`].join(
    ' · ',
  )
  const heading = {
    title: sessionTitle(info, t),
    about,
    status: statusOf(info, links.current, t),
    hasLaps: lapCount(session) > 0,
  }
  return { template: `results/${template}`, context: { ...heading, tab: template, links, ...context } }
}

export function resultPage(scene: Scene, links: Links): ArchivePage {
  const { session, t } = scene
  const { info, messages, rows } = session
  const best = fastestShown(scene)
  const names = columnNamesOf(scene).filter(name => isChosen(scene) || !PASSING.includes(name))
  const linked = lapCount(session) > 0 || links.replay !== null
  return archivePage('result', scene, links, {
    table: tablePart(scene, { columns: columnsOf(scene, names), link: linked ? links.car : null }).html,
    classes: links.replay ? classesOf(session) : [],
    stem: classStem(classesOf(session)),
    best: best && {
      ...best,
      label: t(sportOf(info).words.best),
      time: [printResult(best.ms, info.sport), printSpeed(session.terms?.metres, best.ms, t)]
        .filter(Boolean)
        .join(', '),
    },
    records: rowsOf(scene).flatMap(row => {
      const lap = row.record && fastestAmong(session, [row])
      const speed = lap && printSpeed(session.terms?.metres, lap.ms, t)
      return lap
        ? [row.class, `${lap.number} ${lap.name ?? ''}`, printTime(lap.ms), speed].filter(Boolean).join(', ')
        : []
    }),
    signs: MARK_SIGNS,
    corrected: rows.some(row => row.corrected),
    unclassified: rowsOf(scene).some(row => printState(row, info) === NOT_CLASSIFIED_SIGN) && NOT_CLASSIFIED_SIGN,
    origin: originLines(session, t),
    share: printShare(session, t),
    decisions: decisionLines(session, t, rowsOf(scene)),
    issues: links.issues ?? [],
    preview: resultPreview(session, t),
    messages:
      messages.length > 0 &&
      messageList(scene, links.replay ? messages : messages.map(message => ({ ...message, cars: [] }))),
  })
}

export function lapsPage(scene: Scene, links: Links): ArchivePage {
  const { session, query, t } = scene
  const field = rowsOf(scene).filter(row => (row.laps ?? 0) > 0)
  const byCar = links.replay !== null && field.reduce((sum, row) => sum + (row.laps ?? 0), 0) > LAPS_A_PAGE
  const shown = query.car ? field.filter(row => row.key === query.car) : byCar ? field.slice(0, 1) : field
  const cars = shown.map(row => ({
    row,
    anchor: carAnchor(row),
    laps: lapsOf(session, row.key).map(lap => {
      const best = lap.ms !== null && lap.ms === row.bestLap.ms && !lap.deleted
      const mark = best && (lap.ms === session.bests.lap?.ms ? 'overall' : 'personal')
      const notes = [printPit(lap), lap.deleted && t('deleted'), lap.corrected && '✎'].filter(Boolean).join(' ')
      return {
        ...lap,
        time: printTime(lap.ms),
        sectors: lap.sectors.map(printSector),
        mark,
        sign: mark && MARK_SIGNS[mark],
        notes,
      }
    }),
  }))
  const index = field.map(row => ({
    number: row.number,
    href: byCar || query.car ? `${links.laps}?car=${encodeURIComponent(row.key.toWellFormed())}` : `#${carAnchor(row)}`,
  }))
  return archivePage('laps', scene, links, {
    downloads: tableDownloads({ session: session.info.id }, 'laps', { car: query.car }),
    cars,
    index,
    sectorCount: session.sectorCount,
  })
}

export function replayPage(scene: Scene, links: Links): ArchivePage {
  const last = Math.max(1, lapCount(scene.session))
  const lap = Math.min(last, Number(scene.query.lap ?? 1))
  const { info } = scene.session
  const session = {
    ...scene.session,
    info: lap < last ? { ...info, status: 'live' as const, cutOff: null } : info,
    rows: fieldAt(scene.session, lap),
  }
  const then = { ...scene, session, query: { ...scene.query, class: undefined } }
  const table = tablePart(then, { columns: columnsOf(then, REPLAYED), link: links.car }).html
  return archivePage('replay', scene, links, { table, lap, last, playing: !!scene.query.play && lap < last })
}
