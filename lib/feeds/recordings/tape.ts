/**
 * Our own recording of a raw feed. A file begins `livetiming-tape 1 RUN`. Each arrival is then a line
 * `[instant, feed, connection, length]` and so many bytes; a length of 0 is the connection's end.
 */
import { z } from 'zod'
import { LIMITS } from '../limits.js'

const MAGIC = 'livetiming-tape '
const VERSION = 1
const LINE_BYTES = 8192
const STAMP = z.tuple([z.int(), z.string(), z.int(), z.int().min(0).max(LIMITS.documentBytes)])

/** Bytes as they came on one connection. */
export interface Arrival {
  /** Connections are numbered within one run of a node. */
  readonly run?: string
  readonly feed: string
  readonly connection: string
  /** Empty at the connection's end. */
  readonly bytes: Uint8Array
  /** Known only from a tape. */
  readonly at?: number
}

export function isTape(head: Buffer): boolean {
  return head.toString('latin1', 0, MAGIC.length) === MAGIC
}

export function tapeHeading(run: string): Buffer {
  return Buffer.from(`${MAGIC}${VERSION} ${run}\n`)
}

export function tapeFrame(at: number, feed: string, connection: number, bytes: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify([at, feed, connection, bytes.length])}\n`), bytes])
}

function runIn(heading: string): string {
  const [, version, run = ''] = heading.split(' ')
  if (Number(version) === VERSION) return run
  throw new Error(`it is a recording of version ${version}, and this Livetiming reads version ${VERSION}. Upgrade it`)
}

function stampIn(line: string): z.infer<typeof STAMP> {
  try {
    return STAMP.parse(JSON.parse(line))
  } catch {
    throw new Error('the recording is damaged')
  }
}

/** A last frame that was cut off is left out. */
export async function* arrivalsOnTape(chunks: AsyncIterable<Buffer>): AsyncGenerator<Arrival> {
  let held: Buffer = Buffer.alloc(0)
  let run: string | undefined
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk])
    for (let start = held.indexOf(10) + 1; start > 0; start = held.indexOf(10) + 1) {
      const line = held.toString('utf8', 0, start - 1)
      if (run === undefined || line.startsWith(MAGIC)) {
        run = runIn(line)
        held = held.subarray(start)
        continue
      }
      const [at, feed, connection, length] = stampIn(line)
      if (held.length < start + length) break
      yield { run, feed, connection: `${run} ${connection}`, at, bytes: held.subarray(start, start + length) }
      held = held.subarray(start + length)
    }
    if (held.length > LINE_BYTES + LIMITS.documentBytes) throw new Error('the recording is damaged')
  }
}
