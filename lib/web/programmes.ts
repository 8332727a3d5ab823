/** What the two kinds of stream say: version numbers for pages, and whole documents for `curl -N`. */
import type { Snapshot } from '../timing/snapshot.js'
import { type Query, withQuery, writeQuery } from '../views/query.js'
import { type Document, type View, versionOf } from '../views/view.js'
import type { Programme } from './audience.js'
import type { Station } from './station.js'

export const JSON_LINES = 'application/x-ndjson'
/** Rows ride uncompressed. Past this, a pull is the smaller burden. */
const MOST_RIDING_BYTES = 32 * 1024

function event(name: string, data: string | number): string {
  return `event: ${name}\ndata: ${String(data).replace(/\r\n?|\n/g, '\ndata: ')}\n\n`
}

export function versionProgramme({ press }: Station, view: View, query: Query, delayMs: number): Programme {
  const { base, epoch } = press.site
  const version = (snapshot: Snapshot): number => versionOf(view, snapshot)
  const rows = (snapshot: Snapshot, since: Snapshot): string => {
    const { body } = press.fragment(view, since, snapshot, query)
    return body.length > MOST_RIDING_BYTES ? '' : event('rows', `${version(since)} ${version(snapshot)}\n${body}`)
  }
  return {
    key: `${view.name} ${delayMs} ${writeQuery(query)}`,
    type: 'text/event-stream',
    delayMs,
    versionOf: version,
    notice: (snapshot, since) =>
      Buffer.from((since ? rows(snapshot, since) : '') + event('version', version(snapshot))),
    beat: () => {
      const beat = { epoch, now: Date.now(), staleSince: press.staleSince() ?? null }
      return Buffer.from(event('beat', JSON.stringify(beat)))
    },
    page: {
      // Letter for letter what live.js asks for, since that is nginx's key.
      fragmentPath: (snapshot, since) =>
        withQuery(
          `${base}/fragments/${view.name}?since=${version(since)}&v=${version(snapshot)}&epoch=${epoch}`,
          query,
        ),
      // `retry` is for a plain EventSource, which has no jitter of its own.
      dismissal: seconds =>
        Buffer.from(`retry: ${Math.round(seconds * (500 + Math.random() * 1000))}\n${event('poll', seconds)}`),
    },
  }
}

export function linesProgramme({ press }: Station, document: Document, query: Query, delayMs: number): Programme {
  return {
    key: `${document.path} ${delayMs} ${writeQuery(query)}`,
    type: JSON_LINES,
    delayMs,
    versionOf: snapshot => versionOf(document, snapshot),
    notice: snapshot => press.document(document, snapshot, query).body,
    // White space ahead of the next document keeps every line valid JSON.
    beat: () => Buffer.from(' '),
  }
}
