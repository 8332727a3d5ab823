/** What the relay's page remembers for the next start. */
import { existsSync } from 'node:fs'
import { readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { damagedName, writeWhole } from '../../base/drafts.js'
import { NewerFormat, StoredFormat } from '../../base/stored-format.js'
import { destinationIn } from '../../feeds/relay/connection-code.js'
import type { RelaySettingsV1 } from './stored/v1.js'

export type Settings = RelaySettingsV1
export type FeedSettings = NonNullable<Settings['feed']>

const FILE = 'settings.json'
/** It holds the token. */
const PRIVATE = 0o600
const FORMAT: StoredFormat<Settings> = new StoredFormat('relay settings')
const SETTINGS = z.object({
  version: z.literal(1),
  revision: z.int(),
  code: z.string().refine(destinationIn).optional(),
  feed: z
    .object({
      address: z.string(),
      allow: z.array(z.string()),
      encoding: z.string().optional(),
      format: z.string().optional(),
    })
    .optional(),
}) satisfies z.ZodType<Settings>
const UNSET: Settings = { version: 1, revision: 0 }

export async function readSettings(folder: string, complain: (message: string) => void): Promise<Settings> {
  const path = join(folder, FILE)
  if (!existsSync(path)) return UNSET
  const text = await readFile(path, 'utf8')
  try {
    const stored: { version: number } = JSON.parse(text)
    return SETTINGS.parse(FORMAT.upgrade(stored, stored.version, path))
  } catch (error) {
    if (error instanceof NewerFormat) throw error
    await rename(path, damagedName(path))
    complain(`${path} was damaged, and is set aside. Paste a connection code again.`)
    return UNSET
  }
}

export function writeSettings(folder: string, settings: Settings): Promise<void> {
  return writeWhole(join(folder, FILE), Buffer.from(JSON.stringify(settings)), PRIVATE)
}
