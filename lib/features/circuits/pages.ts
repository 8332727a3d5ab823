/** The list of circuits and each one's records, as pages and as data. */

import { printSpeed, printTime, sessionTitle } from '../../delivery/render/printing.js'
import { kmhOf } from '../../timing/analysis/speed.js'
import { sessionDate } from '../../timing/model/track-time.js'
import type { HistoryPage, HistoryScene } from '../history/index.js'
import type { Register } from '../register/index.js'
import type { Circuit, Circuits } from './circuits.js'
import { type LapRecord, recordsOf } from './records.js'

const MEETINGS_SHOWN = 12

export interface CircuitScene extends HistoryScene {
  readonly circuits: Circuits
  readonly register: Register
}

export interface RecordItem extends Pick<LapRecord, 'class' | 'kind' | 'ms' | 'driver' | 'make' | 'date'> {
  readonly layout: string
  readonly number: string | null
  readonly driverId: string | null
  /** The car's whole crew. `driver` is `null` where it is not known which of them it was. */
  readonly drivers: readonly string[]
  readonly session: string | null
  readonly kmh: number | null
}

function recordItem(record: LapRecord, { id, metres }: Circuit, register: Register): RecordItem {
  const { kind, ms, driver, make, date, summary, line } = record
  const seat = summary && line && { meeting: summary.info.meeting, number: line.number }
  const names = line?.crew.map(({ name }) => name) ?? (driver ? [driver] : [])
  return {
    ...{ class: record.class, kind, ms, number: line?.number ?? null },
    driver: driver && register.nameOf(driver, seat),
    driverId: driver && seat ? register.idOf(driver, seat) : null,
    drivers: names.map(name => register.nameOf(name, seat)),
    ...{ make, session: summary?.info.id ?? null, date, layout: id, kmh: metres ? kmhOf(metres, ms) : null },
  }
}

export function circuitItem({ id, name, otherNames, metres }: Circuit): object {
  return { id, name, otherNames, metres: metres ?? null }
}

/** Those that stand, on every layout, each with those that it has beaten. */
export function recordItems(
  circuit: Circuit,
  { circuits, register }: Pick<CircuitScene, 'circuits' | 'register'>,
): (RecordItem & { beaten: RecordItem[] })[] {
  return circuits.withLayouts(circuit).flatMap(layout =>
    recordsOf(layout).map(([record, ...beaten]) => ({
      ...recordItem(record, layout, register),
      beaten: beaten.map(each => recordItem(each, layout, register)),
    })),
  )
}

export function circuitData(circuit: Circuit, scene: CircuitScene): object {
  return {
    ...circuitItem(circuit),
    layoutOf: scene.circuits.venueOf(circuit) === circuit ? null : scene.circuits.venueOf(circuit).id,
    layouts: scene.circuits.withLayouts(circuit).slice(1).map(circuitItem),
    outline: circuit.outline ?? null,
    records: recordItems(circuit, scene),
  }
}

/** North is up. */
function drawingOf({ outline }: Circuit): { viewBox: string; path: string } | undefined {
  if (!outline) return undefined
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => -y)]
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top]
  const margin = Math.ceil(Math.max(width, height) / 25)
  const viewBox = [left - margin, top - margin, width + 2 * margin, height + 2 * margin].join(' ')
  return { viewBox, path: `M${outline.map(([x, y]) => `${x} ${-y}`).join(' ')}z` }
}

function printLength({ metres }: Circuit, { t }: HistoryScene): string {
  return metres ? `${t.number(metres / 1000, 3)} km` : ''
}

export function circuitsPage(scene: CircuitScene): HistoryPage {
  const { circuits, links, t } = scene
  const listed = circuits.venues.map(venue => {
    const [, ...layouts] = circuits.withLayouts(venue)
    const about = [printLength(venue, scene), ...layouts.map(({ name }) => name)].filter(Boolean)
    return { name: venue.name, href: links.circuit(venue.id), about }
  })
  const downloads = { csv: '/api/v1/circuits.csv', json: '/api/v1/circuits' }
  return { template: 'circuits/list', context: { title: t('Circuits'), tab: 'circuits', links, listed, downloads } }
}

export function circuitPage(circuit: Circuit, scene: CircuitScene): HistoryPage {
  const { circuits, register, links, t } = scene
  const layouts = circuits.withLayouts(circuit).map(layout => {
    const printed = (record: LapRecord): object => {
      const item = recordItem(record, layout, register)
      return {
        ...item,
        time: printTime(item.ms),
        speed: printSpeed(layout.metres, item.ms, t),
        who: item.driver ?? item.drivers.join(' / '),
        whoHref: item.driverId && links.driver(item.driverId),
        title: record.summary && sessionTitle(record.summary.info, t),
        href: item.session && record.line && links.car(item.session, record.line.key),
      }
    }
    const ofKind = (kind: LapRecord['kind']): object[] =>
      recordsOf(layout)
        .filter(([record]) => record.kind === kind)
        .map(([record, ...beaten]) => ({ ...printed(record), beaten: beaten.map(printed) }))
    const tables = [
      { name: t('Race'), records: ofKind('race') },
      { name: t('Qualifying'), records: ofKind('qualifying') },
    ].filter(({ records }) => records.length > 0)
    const { name, otherNames } = layout
    return {
      name,
      about: [printLength(layout, scene), ...otherNames].filter(Boolean),
      drawing: drawingOf(layout),
      tables,
    }
  })
  const infos = circuits.withLayouts(circuit).flatMap(({ summaries }) => summaries.map(({ info }) => info))
  const latest = new Map(infos.sort((a, b) => a.startedAt - b.startedAt).map(info => [info.meeting, info]))
  const meetings = [...latest.values()]
    .slice(-MEETINGS_SHOWN)
    .reverse()
    .map(info => ({ name: info.event ?? info.track, date: sessionDate(info), href: links.meeting(info.meeting ?? '') }))
  const data = `/api/v1/circuits/${encodeURIComponent(circuit.id)}`
  const downloads = { csv: `${data}/records.csv`, json: data }
  const context = { title: circuit.name, tab: 'circuits', id: circuit.id, links, layouts, meetings, downloads }
  return { template: 'circuits/one', context }
}
