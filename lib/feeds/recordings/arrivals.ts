/** Any recording, as the connections that would have brought it. */

import { createReadStream } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pipeline } from 'node:stream'
import { constants, createGunzip } from 'node:zlib'
import { causeOf } from '../../base/cause.js'
import { f1Stream, isF1Folder } from '../f1/folder.js'
import type { Rejection } from '../reader.js'
import { isCompanion, withCompanions } from '../results/alkamel/companions.js'
import { type Arrival, arrivalsOnTape, isTape } from './tape.js'

type Damaged = (rejection: Rejection) => void

export const NATURAL_ORDER: Intl.Collator = new Intl.Collator('en', { numeric: true })

/** Looks at the first chunk without using it up, so that a pipe serves as well as a file. */
async function peek(chunks: AsyncIterable<Buffer>): Promise<[head: Buffer, all: AsyncIterable<Buffer>]> {
  const rest = chunks[Symbol.asyncIterator]()
  const first = await rest.next()
  async function* all(): AsyncGenerator<Buffer> {
    if (first.done) return
    yield first.value
    yield* { [Symbol.asyncIterator]: () => rest }
  }
  return [first.value ?? Buffer.alloc(0), all()]
}

/** A compressed file that was cut off, by a crash say, is read as far as it goes. */
async function* contentOf(path: string, damaged: Damaged): AsyncGenerator<Buffer> {
  const [head, chunks] = await peek(createReadStream(path))
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* chunks
  let given = 0
  try {
    for await (const chunk of pipeline(chunks, createGunzip(), () => {})) {
      given += chunk.length
      yield chunk
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'Z_BUF_ERROR') throw new Error('its compression is damaged')
    const lenient = createGunzip({ finishFlush: constants.Z_SYNC_FLUSH })
    for await (const chunk of pipeline(createReadStream(path), lenient, () => {})) {
      if (given < chunk.length) yield chunk.subarray(Math.max(0, given))
      given -= chunk.length
    }
    damaged({ place: `the end of ${basename(path)}`, cause: 'The compressed file is cut short.' })
  }
}

async function* asConnection(connection: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Arrival> {
  for await (const bytes of chunks) yield { feed: '', connection, bytes }
  yield { feed: '', connection, bytes: new Uint8Array() }
}

/** The first of its content, unpacked. */
export async function headOf(file: string): Promise<Buffer> {
  for await (const chunk of contentOf(file, () => {})) return chunk
  return Buffer.alloc(0)
}

export async function filesOf(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path]
  const entries = await readdir(path, { withFileTypes: true })
  const names = entries.filter(entry => !entry.isDirectory() && !entry.name.startsWith('.')).map(entry => entry.name)
  return names.sort(NATURAL_ORDER.compare).map(name => join(path, name))
}

/** The connection of a file that is no tape is named by its path. */
export async function* arrivalsOf(
  path: string,
  damaged: Damaged = () => {},
  encoding?: string,
): AsyncGenerator<Arrival> {
  let file = path
  try {
    if (isF1Folder(path)) return yield* asConnection(path, f1Stream(path))
    for (file of await filesOf(path)) {
      const [head, chunks] = await peek(contentOf(file, damaged))
      if (file !== path && (await isCompanion(file, head))) continue
      yield* isTape(head) ? arrivalsOnTape(chunks) : asConnection(file, withCompanions(file, head, chunks, encoding))
    }
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${causeOf(error).replace(/\.$/, '')}.`)
  }
}
