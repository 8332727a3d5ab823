/** What the two kinds of stream say: version numbers for pages, and whole documents for `curl -N`. */
import type { Query } from '../views/query.js'
import { writeQuery } from '../views/query.js'
import { type Document, type View, versionOf } from '../views/view.js'
import type { Programme } from './audience.js'
import type { Station } from './station.js'

function event(name: string, data: string | number): string {
  return `event: ${name}\ndata: ${data}\n\n`
}

export function versionProgramme({ press }: Station, view: View, delayMs: number): Programme {
  return {
    key: `${view.name} ${delayMs}`,
    delayMs,
    versionOf: snapshot => versionOf(view, snapshot),
    notice: snapshot => Buffer.from(event('version', versionOf(view, snapshot))),
    beat: () => {
      const beat = { epoch: press.site.epoch, now: Date.now(), staleSince: press.staleSince() ?? null }
      return Buffer.from(event('beat', JSON.stringify(beat)))
    },
  }
}

export function linesProgramme({ press }: Station, document: Document, query: Query, delayMs: number): Programme {
  return {
    key: `${document.path} ${delayMs} ${writeQuery(query)}`,
    delayMs,
    versionOf: snapshot => versionOf(document, snapshot),
    notice: snapshot => press.document(document, snapshot, query).body,
    // White space ahead of the next document keeps every line valid JSON.
    beat: () => Buffer.from(' '),
  }
}
