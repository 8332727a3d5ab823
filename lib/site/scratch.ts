/** Where the desk's commands work. */

import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { causeOf } from '../base/cause.js'
import { HttpError } from '../base/http-error.js'

/** In the data folder, since a container may have no other to write in, and a node that starts can clear it. */
export const SCRATCH_FOLDER = 'scratch'

export async function newScratch(data: string): Promise<string> {
  try {
    await mkdir(join(data, SCRATCH_FOLDER), { recursive: true, mode: 0o700 })
    return await mkdtemp(resolve(data, SCRATCH_FOLDER, 'desk-'))
  } catch (error) {
    throw new HttpError(507, `There is no room to work in ${data}: ${causeOf(error)}.`)
  }
}

export function removeScratch(scratch: string): Promise<void> {
  return rm(scratch, { recursive: true, force: true }).catch(() => {})
}
