/** What the two kinds of stream say: version numbers for pages, and whole documents for `curl -N`. */
import { constants, deflateRawSync, gzipSync } from 'node:zlib'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { NO_CHANGE } from '../render/patch.js'
import { type Query, writeQuery } from '../render/query.js'
import type { Subject } from '../render/subject.js'
import { type Document, epochFor, patienceOf, type Site, versionOf } from '../render/view.js'
import { wire } from '../render/wire.js'
import type { Following, StreamSpec } from './audience.js'
import type { ChannelSite } from './channel-site.js'
import type { Steps } from './steps.js'

export const JSON_LINES = 'application/x-ndjson'
/** Past this, rows are left to be pulled, which a busy viewer can put off. */
const MOST_RIDING_BYTES = 128 * 1024
/** How late a beat may be, on a busy node or a slow link, before the page gives the stream up. */
const BEAT_MARGIN_MS = 4000
const GZIP_HEADER: Buffer = gzipSync('').subarray(0, 10)

function event(name: string, data: string | number): string {
  return `event: ${name}\ndata: ${String(data).replace(/\r\n?|\n/g, '\ndata: ')}\n\n`
}

function pullPath({ base }: Site, subject: Subject, since: Snapshot, to: Snapshot, patches: boolean): string {
  const { view, query, epoch } = subject
  const page = { base, epoch, view: view.name, query: writeQuery(query), patches }
  return wire.pullAddress(page, versionOf(view, since), versionOf(view, to))
}

/** `retry` is for a plain EventSource, which has no jitter of its own. */
function dismissal(seconds: number): Buffer {
  return Buffer.from(`retry: ${Math.round(seconds * (500 + Math.random() * 1000))}\n${event('poll', seconds)}`)
}

export function following({ key, view }: Subject, delayMs: number, steps?: Steps): Following {
  return { subject: key, delayMs, steps, versionOf: snapshot => versionOf(view, snapshot) }
}

export function versionStream({ cache }: ChannelSite, subject: Subject, delayMs: number): StreamSpec {
  const { view, epoch } = subject
  const followed = following(subject, delayMs)
  const version = followed.versionOf
  const rows = (snapshot: Snapshot, since: Snapshot): string => {
    const { body } = cache.fragment(subject, since, snapshot)
    return body.length > MOST_RIDING_BYTES ? '' : event('rows', `${version(since)} ${version(snapshot)}\n${body}`)
  }
  return {
    ...followed,
    key: `${subject.key} ${delayMs}`,
    epoch,
    headers: { 'Content-Type': 'text/event-stream' },
    quietMs: patienceOf(view) * 1000 - BEAT_MARGIN_MS,
    notice: (snapshot, since) =>
      Buffer.from((since ? rows(snapshot, since) : '') + event('version', version(snapshot))),
    beat: () => {
      const beat = { epoch, now: Date.now(), staleSince: cache.staleSince() ?? null }
      return Buffer.from(event('beat', JSON.stringify(beat)))
    },
    page: { fragmentPath: (snapshot, since) => pullPath(cache.site, subject, since, snapshot, false), dismissal },
  }
}

/** As `versionStream`, for a page that takes patches. */
export function patchStream(site: ChannelSite, subject: Subject, delayMs: number, steps?: Steps): StreamSpec {
  const { cache } = site
  const plain = versionStream(site, subject, delayMs)
  return {
    ...plain,
    key: `patch ${steps?.everyMs} ${plain.key}`,
    steps,
    notice(snapshot: Snapshot, since?: Snapshot): Buffer {
      const patch = since && cache.patch(subject, since, snapshot)
      if (!patch || patch.length > MOST_RIDING_BYTES) return plain.notice(snapshot)
      return Buffer.from(event('patch', `${plain.versionOf(since)} ${plain.versionOf(snapshot)} ${patch}`))
    },
    page: {
      fragmentPath: (snapshot, since) => pullPath(cache.site, subject, since, snapshot, true),
      isUnchanged: (snapshot, since) => cache.patch(subject, since, snapshot) === NO_CHANGE,
      dismissal,
    },
  }
}

/** Each piece is compressed by itself and ends on a whole byte, so one buffer suits a stream whenever it began. */
export function compressed(spec: StreamSpec): StreamSpec {
  const { key, headers, page } = spec
  const deflate = (piece: Buffer): Buffer => deflateRawSync(piece, { finishFlush: constants.Z_SYNC_FLUSH })
  return {
    ...spec,
    key: `gzip ${key}`,
    headers: { ...headers, 'Content-Encoding': 'gzip' },
    opening: GZIP_HEADER,
    notice: (snapshot, since) => deflate(spec.notice(snapshot, since)),
    beat: () => deflate(spec.beat()),
    page: page && { ...page, dismissal: seconds => deflate(page.dismissal(seconds)) },
  }
}

export function linesStream({ cache }: ChannelSite, document: Document, query: Query, delayMs: number): StreamSpec {
  const subject = `${document.path} ${writeQuery(query)}`
  return {
    subject,
    key: `${subject} ${delayMs}`,
    epoch: epochFor(cache.site, document),
    headers: { 'Content-Type': JSON_LINES },
    delayMs,
    versionOf: snapshot => versionOf(document, snapshot),
    notice: snapshot => cache.document(document, snapshot, query).body,
    // White space ahead of the next document keeps every line valid JSON.
    beat: () => Buffer.from(' '),
  }
}
