/** Writes and reads our own recording of a raw feed, which ./stored describes. */
import { z } from 'zod'
import { LIMITS } from '../limits.js'
import { type ArrivalHead, restoreStamp, storeStamp } from './stored/convert.js'
import { RECORDING_FORMAT } from './stored/format.js'

const MAGIC = 'livetiming-tape '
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
  return Buffer.from(`${MAGIC}${RECORDING_FORMAT.version} ${run}\n`)
}

export function tapeFrame(at: number, feed: string, connection: number, bytes: Uint8Array): Buffer {
  return Buffer.concat([
    Buffer.from(`${JSON.stringify(storeStamp({ at, feed, connection, length: bytes.length }))}\n`),
    bytes,
  ])
}

function headingIn(line: string): { readonly version: number; readonly run: string } {
  const [, version, run = ''] = line.split(' ')
  RECORDING_FORMAT.check(Number(version), 'it')
  return { version: Number(version), run }
}

function stampIn(line: string, version: number): ArrivalHead {
  try {
    return restoreStamp(STAMP.parse(RECORDING_FORMAT.upgrade(JSON.parse(line), version, 'it')))
  } catch {
    throw new Error('the recording is damaged')
  }
}

/** A last frame that was cut off is left out. */
export async function* arrivalsOnTape(chunks: AsyncIterable<Buffer>): AsyncGenerator<Arrival> {
  let held: Buffer = Buffer.alloc(0)
  let heading: ReturnType<typeof headingIn> | undefined
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk])
    for (let start = held.indexOf(10) + 1; start > 0; start = held.indexOf(10) + 1) {
      const line = held.toString('utf8', 0, start - 1)
      if (heading === undefined || line.startsWith(MAGIC)) {
        heading = headingIn(line)
        held = held.subarray(start)
        continue
      }
      const { run, version } = heading
      const { at, feed, connection, length } = stampIn(line, version)
      if (held.length < start + length) break
      yield { run, feed, connection: `${run} ${connection}`, at, bytes: held.subarray(start, start + length) }
      held = held.subarray(start + length)
    }
    if (held.length > LINE_BYTES + LIMITS.documentBytes) throw new Error('the recording is damaged')
  }
}
