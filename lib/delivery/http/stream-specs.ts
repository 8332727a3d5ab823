/** What the two kinds of stream say: version numbers for pages, and whole documents for `curl -N`. */
import { constants, deflateRawSync, gzipSync } from 'node:zlib'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { NO_CHANGE } from '../render/patch.js'
import { type Query, writeQuery } from '../render/query.js'
import type { Subject } from '../render/subject.js'
import { type Document, epochFor, patienceOf, versionOf } from '../render/view.js'
import { wire } from '../render/wire.js'
import type { Notice, StreamSpec } from './audience.js'
import type { ChannelSite } from './channel-site.js'
import { GRID_MS, type Steps } from './steps.js'

export const JSON_LINES = 'application/x-ndjson'
/** Past this, rows are left to be pulled, which a busy viewer can put off. */
const MOST_RIDING_BYTES = 128 * 1024
/** How late a beat may be, on a busy node or a slow link, before the page gives the stream up. */
const BEAT_MARGIN_MS = 4000
const GZIP_HEADER: Buffer = gzipSync('').subarray(0, 10)

function event(name: string, data: string | number): string {
  return `event: ${name}\ndata: ${String(data).replace(/\r\n?|\n/g, '\ndata: ')}\n\n`
}

/** `retry` is for a plain EventSource, which has no jitter of its own. */
function dismissal(seconds: number): Buffer {
  return Buffer.from(`retry: ${Math.round(seconds * (500 + Math.random() * 1000))}\n${event('poll', seconds)}`)
}

/** A view that cannot be rendered has no change to bring along. The pull will be told why. */
function unlessItFails<Change>(change: () => Change): Change | undefined {
  try {
    return change()
  } catch {
    return undefined
  }
}

/** For a page that takes patches, or else HTML. */
export function pageStream(site: ChannelSite, subject: Subject, patches: boolean, steps?: Steps): StreamSpec {
  const { cache, noticeForm } = site
  const { view, epoch, query } = subject
  const version = (snapshot: Snapshot): number => versionOf(view, snapshot)
  const rides = (change: string | Buffer): boolean =>
    change === NO_CHANGE || (noticeForm === 'rows' && change.length <= MOST_RIDING_BYTES)
  const changeOf = (snapshot: Snapshot, since: Snapshot): string | Buffer | undefined => {
    // One patch is shorter than several in a row, but whoever has missed a step must not cost a rendering.
    const isLate = version(snapshot) - version(since) > 1.5 * (steps?.everyMs ?? GRID_MS)
    if (patches) return (isLate && cache.heldPatch(subject, since, snapshot)) || cache.patch(subject, since, snapshot)
    return noticeForm === 'rows' ? cache.fragment(subject, since, snapshot).body : undefined
  }
  return {
    key: `${subject.key} ${patches} ${steps?.everyMs}`,
    epoch,
    steps,
    headers: { 'Content-Type': 'text/event-stream' },
    quietMs: patienceOf(view) * 1000 - BEAT_MARGIN_MS,
    versionOf: version,
    notice(snapshot: Snapshot, since?: Snapshot): Notice {
      const bare = event('version', version(snapshot))
      if (!since) return { bytes: Buffer.from(bare) }
      const [change, span] = [unlessItFails(() => changeOf(snapshot, since)), `${version(since)} ${version(snapshot)}`]
      if (change !== undefined && rides(change))
        return {
          bytes: Buffer.from(
            patches ? event('patch', `${span} ${change}`) : event('rows', `${span}\n${change}`) + bare,
          ),
        }
      const pullPath = (): string => {
        const page = { base: cache.site.base, epoch, view: view.name, query: writeQuery(query), patches }
        return wire.pullAddress(page, version(since), version(snapshot))
      }
      return { bytes: Buffer.from(bare), pullPath }
    },
    beat: () => {
      const beat = { epoch, now: Date.now(), staleSince: cache.staleSince() ?? null }
      return Buffer.from(event('beat', JSON.stringify(beat)))
    },
    dismissal,
  }
}

/** Each piece is compressed by itself and ends on a whole byte, so one buffer suits a stream whenever it began. */
export function compressed(spec: StreamSpec): StreamSpec {
  const deflate = (piece: Buffer): Buffer => deflateRawSync(piece, { finishFlush: constants.Z_SYNC_FLUSH })
  return {
    ...spec,
    key: `gzip ${spec.key}`,
    headers: { ...spec.headers, 'Content-Encoding': 'gzip' },
    opening: GZIP_HEADER,
    notice(snapshot: Snapshot, since?: Snapshot): Notice {
      const notice = spec.notice(snapshot, since)
      return { ...notice, bytes: deflate(notice.bytes) }
    },
    beat: () => deflate(spec.beat()),
    dismissal: seconds => deflate(dismissal(seconds)),
  }
}

/** Each delay is a kind of its own, since nothing holds a document until the next viewer needs it. */
export function linesStream({ cache }: ChannelSite, document: Document, query: Query, delayMs: number): StreamSpec {
  return {
    key: `${document.path} ${writeQuery(query)} ${delayMs}`,
    epoch: epochFor(cache.site, document),
    headers: { 'Content-Type': JSON_LINES },
    versionOf: snapshot => versionOf(document, snapshot),
    notice: snapshot => ({ bytes: cache.document(document, snapshot, query).body }),
    // White space ahead of the next document keeps every line valid JSON.
    beat: () => Buffer.from(' '),
  }
}
