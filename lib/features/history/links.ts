/** Where the pages of the record across seasons are: on a node, or as exported files. */
import { nameOnDisk } from '../../base/windows.js'

export interface HistoryLinks {
  readonly meetings: string
  readonly drivers: string
  readonly circuits: string
  /** These need a node. */
  readonly results: string | null
  readonly search: string | null
  meeting(id: string): string
  session(id: string): string
  car(session: string, key: string): string
  driver(id: string): string
  circuit(id: string): string
}

function inPath(text: string): string {
  return encodeURIComponent(text.toWellFormed())
}

export function historyLinksOnNode(base: string): HistoryLinks {
  return {
    meetings: `${base}/meetings`,
    drivers: `${base}/drivers`,
    circuits: `${base}/circuits`,
    results: `${base}/results`,
    search: `${base}/search`,
    meeting: id => `${base}/meetings/${id}`,
    session: id => `${base}/sessions/${id}`,
    car: (session, key) => `${base}/cars/${inPath(key)}?session=${session}`,
    driver: id => `${base}/drivers/${inPath(id)}`,
    circuit: id => `${base}/circuits/${inPath(id)}`,
  }
}

/** `toRoot` leads from the page to the root of the export. */
export function exportedHistoryLinks(toRoot: string): HistoryLinks {
  return {
    meetings: `${toRoot}meetings.html`,
    drivers: `${toRoot}drivers.html`,
    circuits: `${toRoot}circuits.html`,
    results: null,
    search: null,
    meeting: id => `${toRoot}meetings/${id}/index.html`,
    session: id => `${toRoot}${id}/index.html`,
    car: (session, key) => `${toRoot}${session}/laps.html#car-${inPath(key)}`,
    driver: id => `${toRoot}drivers/${inPath(nameOnDisk(id))}.html`,
    circuit: id => `${toRoot}circuits/${inPath(nameOnDisk(id))}.html`,
  }
}
