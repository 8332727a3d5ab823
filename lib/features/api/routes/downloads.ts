/** Answers too large to make in one go. Each is made in slices, compressed on another thread, and held only compressed. */
import { createHash } from 'node:crypto'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setImmediate as breathe } from 'node:timers/promises'
import { createGunzip, createGzip } from 'node:zlib'
import type { Context } from 'koa'
import { LRUCache } from 'lru-cache'
import pLimit, { type LimitFunction } from 'p-limit'
import { HttpError } from '../../../base/http-error.js'
import { isHeld, REVALIDATE, takesGzip } from '../../../delivery/http/send.js'
import type { Piece } from '../tables/pieces.js'

/** An answer as of one version. */
export interface Edition {
  readonly version: string
  pieces(): Iterable<Piece>
  /** Asked once the pieces are read. */
  headers(): Record<string, string>
}

export interface Download {
  readonly gzipped: Buffer
  readonly length: number
  readonly etag: string
  readonly headers: Readonly<Record<string, string>>
}

const SLICE_MS = 4
const MOST_WAITING = 50
const HELD_BYTES = 24 * 1024 * 1024
/** Of the answers that clients are still reading. */
const SENDING_BYTES = 64 * 1024 * 1024
const OVERHEAD_BYTES = 2048
const CHUNK_BYTES = 64 * 1024
const STALLED_MS = 60_000

/** One large answer at a time in the process, and beside it one small one, which so never waits for a large. */
const TURNS: Readonly<Record<'large' | 'small', LimitFunction>> = { large: pLimit(1), small: pLimit(1) }
const readers: Map<Download, number> = new Map()

function busy(): HttpError {
  return Object.assign(new HttpError(429, 'This node is busy with other downloads. Try again in a few seconds.'), {
    headers: { 'Retry-After': '5' },
  })
}

async function* inSlices(pieces: Iterable<Piece>): AsyncGenerator<Buffer> {
  const slice: Uint8Array[] = []
  let began = performance.now()
  for (const piece of pieces) {
    if (piece.length > 0) slice.push(typeof piece === 'string' ? Buffer.from(piece) : piece)
    if (performance.now() - began < SLICE_MS) continue
    yield Buffer.concat(slice.splice(0))
    await breathe()
    began = performance.now()
  }
  yield Buffer.concat(slice)
}

async function build(edition: Edition): Promise<Download> {
  const [gzip, hash] = [createGzip({ level: 4, chunkSize: CHUNK_BYTES }), createHash('sha256')]
  const chunks: Buffer[] = []
  await breathe()
  await pipeline(inSlices(edition.pieces()), gzip, async (compressed: AsyncIterable<Buffer>) => {
    for await (const chunk of compressed) {
      chunks.push(chunk)
      hash.update(chunk)
    }
  })
  const etag = `W/"${hash.digest('hex').slice(0, 16)}"`
  return { gzipped: Buffer.concat(chunks), length: gzip.bytesWritten, etag, headers: edition.headers() }
}

export class Downloads {
  readonly #held: LRUCache<string, Download> = new LRUCache({
    maxSize: HELD_BYTES,
    sizeCalculation: ({ gzipped }) => gzipped.length + OVERHEAD_BYTES,
  })
  /** By key and version. */
  readonly #building: Map<string, Promise<Download>> = new Map()
  /** By key alone: each is made of the version that stands when its turn comes, so all who ask until then share it. */
  readonly #waiting: Map<string, Promise<Download>> = new Map()

  /** `key` names all that the answer depends on, but for the version. */
  async get(key: string, size: keyof typeof TURNS, newest: () => Edition): Promise<Download> {
    const known = this.#known(`${newest().version} ${key}`) ?? this.#waiting.get(key)
    if (known) return known
    if (TURNS[size].pendingCount >= MOST_WAITING) throw busy()
    const turn = TURNS[size](() => {
      this.#waiting.delete(key)
      const edition = newest()
      const versioned = `${edition.version} ${key}`
      return this.#known(versioned) ?? this.#build(versioned, edition)
    })
    this.#waiting.set(key, turn)
    return turn
  }

  #known(versioned: string): Download | Promise<Download> | undefined {
    return this.#held.get(versioned) ?? this.#building.get(versioned)
  }

  async #build(versioned: string, edition: Edition): Promise<Download> {
    const building = build(edition)
    this.#building.set(versioned, building)
    const download = await building.finally(() => this.#building.delete(versioned))
    this.#held.set(versioned, download)
    return download
  }
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES)
}

/** At the pace at which the client reads. For one that takes no gzip, it is unpacked on the way. */
export function sendDownload(context: Context, download: Download): void {
  const { req: request, res: response } = context
  const { gzipped, length, etag } = download
  const unchanged = isHeld(request, etag)
  const sending = [...readers.keys()].reduce((bytes, each) => bytes + each.gzipped.length, 0)
  if (!unchanged && !readers.has(download) && sending > SENDING_BYTES && gzipped.length > CHUNK_BYTES) throw busy()

  context.respond = false
  const headers = { ...download.headers, ETag: etag, 'Cache-Control': REVALIDATE }
  if (unchanged) return void response.writeHead(304, headers).end()
  const packed = takesGzip(request)
  const coding = packed
    ? { 'Content-Encoding': 'gzip', 'Content-Length': gzipped.length }
    : { 'Content-Length': length }
  response.writeHead(200, { ...headers, ...coding })
  if (request.method === 'HEAD') return void response.end()

  readers.set(download, (readers.get(download) ?? 0) + 1)
  response.setTimeout(STALLED_MS, () => response.destroy())
  const unpacking = packed ? [] : [createGunzip({ chunkSize: CHUNK_BYTES })]
  // It fails only where the client has left.
  void pipeline([Readable.from(chunksOf(gzipped)), ...unpacking, response])
    .catch(() => {})
    .then(() => {
      const left = (readers.get(download) ?? 1) - 1
      if (left > 0) readers.set(download, left)
      else readers.delete(download)
    })
}
