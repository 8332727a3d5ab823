/** An archived session as a file: a line of JSON that is enough to list it, then its facts as gzipped JSON. */
import { gunzipSync, gzipSync } from 'node:zlib'
import { checksum, Damaged } from '../../base/checksum.js'
import { unchanged } from '../../base/unchanged.js'
import type { Holder, Session, SessionInfo } from '../../timing/model/snapshot.js'
import { asPast, RULES_EDITION } from '../../timing/rules/classify.js'
import { restoreSession, storeSession } from '../session/convert.js'
import { ARCHIVED_SESSION, COVER } from './stored/format.js'
import type * as Stored from './stored/v3.js'

const ARCHIVE_FORMAT: number = COVER.version
export const MAX_COVER_BYTES = 64 * 1024

export interface Cover {
  readonly info: SessionInfo
  readonly cars: number
  readonly first: Holder | null
  /** How often it has been corrected since it was archived. */
  readonly revision: number
}

/** A cover, and how its file was written. */
export interface Heading {
  readonly cover: Cover
  readonly format: number
  readonly outdated: boolean
}

export function coverOf({ info, rows, made }: Session, revision: number): Cover {
  const [leader] = rows
  const ranked = leader && !info.rankedByClass && (made || leader.laps || leader.totalMs || leader.bestLap.ms)
  return { info, cars: rows.length, first: ranked ? { number: leader.number, name: leader.name } : null, revision }
}

/** Of the rest of the cover's line. gzip has its own for the session. */
function sumOf(line: object): string {
  return checksum(JSON.stringify(line)).toString('hex')
}

export function packRecord(shown: Session, revision: number): Buffer {
  const session = asPast(shown)
  const line = {
    format: ARCHIVE_FORMAT,
    ...unchanged<Stored.Cover>()({ ...coverOf(session, revision), rules: RULES_EDITION }),
  }
  const facts = JSON.stringify(storeSession(session))
  return Buffer.concat([
    Buffer.from(`${JSON.stringify({ ...line, sum: sumOf(line) })}\n`),
    gzipSync(facts, { level: 3 }),
  ])
}

function parsed(json: () => string, place: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(json()) }
  } catch (error) {
    throw new Damaged(`${place} cannot be read: ${(error as Error).message}.`)
  }
}

/** `bytes` need only be the record's beginning. */
export function readHeading(bytes: Buffer, place: string): Heading {
  const { sum, ...line } = parsed(() => bytes.toString('utf8', 0, bytes.indexOf('\n')), place)
  const { format, ...stored } = line as { format: number }
  // Every later format has the checksum, so that a flipped bit is not taken for one.
  if (sum === undefined ? format !== 1 : sum !== sumOf(line)) throw new Damaged(`${place} does not match its checksum.`)
  const { rules, ...cover } = COVER.upgrade(stored, format, place)
  if (typeof cover.info?.id !== 'string' || !Number.isFinite(cover.info.startedAt + cover.revision)) {
    throw new Damaged(`${place} has no proper cover.`)
  }
  return { cover: cover as Cover, format, outdated: format < ARCHIVE_FORMAT || rules < RULES_EDITION }
}

export function readCover(bytes: Buffer, place: string): Cover {
  return readHeading(bytes, place).cover
}

export function readSession(bytes: Buffer, place: string = 'An archived session'): Session {
  const { format } = readHeading(bytes, place)
  const stored = parsed(() => gunzipSync(bytes.subarray(bytes.indexOf('\n') + 1)).toString(), place)
  return asPast(restoreSession(ARCHIVED_SESSION.upgrade(stored, format, place)))
}
