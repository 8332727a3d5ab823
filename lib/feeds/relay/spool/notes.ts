/** The two small files beside a spool's readings: who the relay is, and how far each node has come. */
import { existsSync } from 'node:fs'
import { readdir, readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { damagedName, writeWhole } from '../../../base/drafts.js'
import { SPOOL_FORMAT } from '../stored/format.js'
import type { SpoolHead, SpoolProgress } from '../stored/v2.js'
import { SEGMENT_FILE } from './segment.js'

const HEAD_FILE = 'spool.json'
const PROGRESS_FILE = 'progress.json'
const VERSIONED = z.object({ version: z.int().positive() })
const HEAD = z.object({ id: z.string().regex(/^[\w-]{1,64}$/) })
const PROGRESS = z.record(z.string(), z.object({ acknowledged: z.int(), position: z.int() }))

/** `undefined` where it is missing or damaged. */
async function jsonIn(path: string): Promise<unknown> {
  const text = existsSync(path) ? await readFile(path, 'utf8') : ''
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Throws for a spool of a newer version. */
export async function readId(folder: string): Promise<string | undefined> {
  const head = await jsonIn(join(folder, HEAD_FILE))
  SPOOL_FORMAT.check(VERSIONED.safeParse(head).data?.version ?? SPOOL_FORMAT.version, folder)
  return HEAD.safeParse(head).data?.id
}

/** Under a new id a node would take old readings for new ones, so any are set aside. Says whether there were. */
export async function beginAs(folder: string, id: string): Promise<boolean> {
  const earlier = (await readdir(folder)).filter(name => SEGMENT_FILE.test(name))
  for (const name of earlier) await rename(join(folder, name), damagedName(join(folder, name)))
  await writeProgress(folder, {})
  await writeWhole(join(folder, HEAD_FILE), Buffer.from(JSON.stringify({ version: 2, id } satisfies SpoolHead)))
  return earlier.length > 0
}

export async function readProgress(folder: string): Promise<SpoolProgress> {
  return PROGRESS.safeParse(await jsonIn(join(folder, PROGRESS_FILE))).data ?? {}
}

export function writeProgress(folder: string, progress: SpoolProgress): Promise<void> {
  return writeWhole(join(folder, PROGRESS_FILE), Buffer.from(JSON.stringify(progress)))
}
