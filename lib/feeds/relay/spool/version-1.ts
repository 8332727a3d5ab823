/** A spool of version 1, which is an lmdb file, for as long as it takes to copy it. */
import { existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { inflateRawSync } from 'node:zlib'
import { decode, decodeMulti } from '@msgpack/msgpack'
import { damagedName } from '../../../base/drafts.js'
import { SPOOL_FORMAT } from '../stored/format.js'
import type { NodeProgress, SpooledReading, SpoolHead } from '../stored/v1.js'
import type { SpoolProgress } from '../stored/v2.js'
import type { Frame } from './frames.js'
import { LmdbFile } from './lmdb-file.js'

const FILE = 'data.mdb'
const NODE = 'node '

export interface OldSpool {
  readonly id: string
  readonly progress: SpoolProgress
  readonly frames: Iterable<Frame>
}

/** As a key, a number is its double after a tag of four bits, less the zeros at its end. */
function sequenceIn(key: Buffer): number {
  return Buffer.from(key.toString('hex').slice(1, 17).padEnd(16, '0'), 'hex').readDoubleBE()
}

/** An object was packed as a tag, the list of its names, and then each value. */
function objectIn(value: Buffer): unknown {
  const [, names, ...values] = decodeMulti(value)
  return Object.fromEntries((names as string[]).map((name, index) => [name, values[index]]))
}

function* framesOf(file: LmdbFile, state: number): Generator<Frame> {
  for (const [key, value] of file.entries(state, 'readings')) {
    const [at, packed] = decode(value) as SpooledReading
    yield { sequence: sequenceIn(key), at, packed }
  }
}

/** Reads all of it once, so that damage shows before anything is copied. */
function spoolAt(file: LmdbFile, state: number, folder: string): OldSpool {
  const notes = new Map([...file.entries(state, 'notes')].map(([key, value]) => [key.toString(), objectIn(value)]))
  const head = notes.get('spool') as SpoolHead
  for (const { packed } of framesOf(file, state)) inflateRawSync(packed)
  const nodes = [...notes].filter(([key]) => key.startsWith(NODE))
  return {
    id: SPOOL_FORMAT.upgrade(head, head.version, folder).id,
    progress: Object.fromEntries(nodes.map(([key, note]) => [key.slice(NODE.length), note as NodeProgress])),
    frames: framesOf(file, state),
  }
}

/** Damaged bytes fail in many ways. Only a failure of the system says nothing of them. */
function unlessDamaged<Found>(read: () => Found): Found | undefined {
  try {
    return read()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error
    return undefined
  }
}

/** The file goes once `copy` has ended, so a take-over that is killed is done again. Gives its new path if it is damaged. */
export async function takeOver(folder: string, copy: (old: OldSpool) => Promise<void>): Promise<string | undefined> {
  const path = join(folder, FILE)
  if (!existsSync(path)) return undefined
  const file = new LmdbFile(path)
  let old: OldSpool | undefined
  try {
    for (const state of unlessDamaged(() => file.states()) ?? [])
      old ??= unlessDamaged(() => spoolAt(file, state, folder))
    if (old) await copy(old)
  } finally {
    file.close()
  }
  const aside = old ? undefined : damagedName(path)
  await (aside ? rename(path, aside) : rm(path))
  await rm(join(folder, 'lock.mdb'), { force: true })
  return aside
}
