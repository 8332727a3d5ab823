import type { Site } from '../../delivery/render/view.js'
import type { Row } from '../../timing/model/snapshot.js'
import type { IssueLine } from '../papers/index.js'

/** Where a session's pages and files are: on a node, or as exported files. */
export interface Links {
  readonly list: string | null
  readonly result: string
  readonly laps: string
  readonly summary: string | null
  readonly resultCsv: string
  readonly resultJson: string
  readonly lapsCsv: string
  readonly lapsJson: string
  /** These need a node. */
  readonly replay: string | null
  readonly charts: string | null
  readonly strategy?: string
  readonly picture?: string
  /** Whether it is the session on show, and so may still go on. */
  readonly current: boolean
  /** The sheets that it has issued. */
  readonly issues?: readonly IssueLine[]
  car(row: Row): string
}

export function carAnchor(row: Row): string {
  return `car-${encodeURIComponent(row.key.toWellFormed())}`
}

export function linksOnNode({ base }: Site, id: string, current: boolean): Links {
  const [page, data] = [`${base}/sessions/${id}`, `${base}/api/v1/sessions/${id}`]
  return {
    list: null,
    result: page,
    laps: `${page}/laps`,
    summary: `${page}/summary`,
    resultCsv: `${data}.csv`,
    resultJson: data,
    lapsCsv: `${data}/laps.csv`,
    lapsJson: `${data}/laps`,
    replay: `${page}/replay`,
    charts: `${base}/charts?session=${id}`,
    strategy: `${base}/strategy?session=${id}`,
    current,
    car: row => `${base}/cars/${encodeURIComponent(row.key.toWellFormed())}?session=${id}`,
  }
}

export const EXPORTED_LINKS: Links = {
  list: null,
  result: 'index.html',
  laps: 'laps.html',
  summary: null,
  resultCsv: 'classification.csv',
  resultJson: 'classification.json',
  lapsCsv: 'laps.csv',
  lapsJson: 'laps.json',
  replay: null,
  charts: null,
  current: false,
  car: row => `laps.html#${carAnchor(row)}`,
}
