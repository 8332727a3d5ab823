import { createHash } from 'node:crypto'
import { constants, crc32, gunzipSync, gzipSync } from 'node:zlib'

export const HTML = 'text/html; charset=utf-8'

/** Below this, gzip's own header costs more than it saves. */
const WORTH_COMPRESSING = 150
/**
 * A long race's pages are made anew for most viewers. Past this size they are compressed in half the time, for a seventh more
 * bytes, and only the compressed copy is held: dead buffers bring on full garbage collections.
 */
const LARGE_BYTES = 64 * 1024
const QUICK_LEVEL = 3

export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 8)
}

/** The bytes of one answer, made once and sent to everyone who asks. */
export class Rendition {
  /** Of the body. */
  readonly length: number
  /** Weak, since it stands for the plain and the compressed bytes alike. */
  readonly etag: string
  readonly headers: Readonly<Record<string, string>>
  #body: Buffer | undefined
  #gzipped: Buffer | undefined

  /** `tag` goes into the ETag beside the content's checksum. With `null` there is none, for what nobody asks twice. */
  constructor(
    content: string | Uint8Array | string[],
    headers: Readonly<Record<string, string>>,
    tag: string | null = '',
  ) {
    this.#body = Array.isArray(content) ? Buffer.concat(content.map(piece => Buffer.from(piece))) : Buffer.from(content)
    this.length = this.#body.length
    this.etag = tag === null ? '' : `W/"${tag}${crc32(this.body).toString(16).padStart(8, '0')}"`
    this.headers = headers
  }

  get body(): Buffer {
    this.#body ??= gunzipSync(this.#gzipped as Buffer)
    return this.#body
  }

  get gzipped(): Buffer | undefined {
    if (this.#gzipped || this.length < WORTH_COMPRESSING) return this.#gzipped
    const large = this.length > LARGE_BYTES
    // The result keeps its whole chunk alive, which by default is many times a patch.
    const chunkSize = Math.min(this.length, constants.Z_DEFAULT_CHUNK)
    this.#gzipped = gzipSync(this.body, large ? { level: QUICK_LEVEL } : { chunkSize })
    if (large) this.#body = undefined
    return this.#gzipped
  }
}
