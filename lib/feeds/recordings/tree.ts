/** The recordings in a folder and in all the folders below it. */

import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isF1Folder } from '../f1/folder.js'
import type { FormatChoice } from '../formats.js'
import { isCompanion } from '../results/alkamel/companions.js'
import { filesOf, headOf, NATURAL_ORDER } from './arrivals.js'

const DEEPEST = 12

/** What one folder holds. */
export interface Shelf {
  readonly folder: string
  readonly recordings: readonly string[]
  /** Each is one session, where another recording may run on for years. */
  readonly single: boolean
}

/** Where a file is a whole session, each file is a recording. Otherwise they are the pieces of one. */
async function shelfOf(folder: string, { named, known }: FormatChoice): Promise<Shelf> {
  const files: string[] = []
  let single = false
  for (const file of await filesOf(folder)) {
    // What cannot be read is reported when its turn comes.
    const head = await headOf(file).catch(() => Buffer.alloc(0))
    single ||= !!(named ?? known.find(format => format.recognises(head)))?.wholeSession
    if (!(await isCompanion(file, head).catch(() => false))) files.push(file)
  }
  return { folder, single, recordings: single || files.length === 0 ? files : [folder] }
}

async function* shelvesBelow(folder: string, choice: FormatChoice, depth: number): AsyncGenerator<Shelf> {
  if (depth > DEEPEST) throw new Error(`${folder} lies more than ${DEEPEST} folders deep.`)
  const inner = (await readdir(folder, { withFileTypes: true }))
    .filter(entry => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(entry => join(folder, entry.name))
    .sort(NATURAL_ORDER.compare)
  yield await shelfOf(folder, choice)
  yield { folder, single: true, recordings: inner.filter(isF1Folder) }
  for (const each of inner) if (!isF1Folder(each)) yield* shelvesBelow(each, choice, depth + 1)
}

export async function shelvesIn(path: string, choice: FormatChoice): Promise<Shelf[]> {
  const isTree = (await stat(path).catch(() => undefined))?.isDirectory() && !isF1Folder(path)
  const shelves: Shelf[] = []
  if (isTree)
    for await (const shelf of shelvesBelow(path, choice, 0)) if (shelf.recordings.length > 0) shelves.push(shelf)
  return shelves.length > 0 ? shelves : [{ folder: path, single: false, recordings: [path] }]
}
