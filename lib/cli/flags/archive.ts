/** What the commands that work on a data folder share. */

import { join } from 'node:path'
import { Option } from 'commander'
import { channelFolder } from '../../site/plan.js'
import { type Archive, openArchive } from '../../store/archive/archive.js'

export interface ArchiveSettings {
  readonly data: string
  readonly channel?: string
}

export function channelFlag(): Option {
  return new Option('--channel <name>', 'a further channel, in place of the default one')
}

export function archiveOf({ data, channel }: ArchiveSettings): Promise<Archive> {
  return openArchive(join(channelFolder(data, channel), 'archive'), { warn: line => process.stderr.write(`${line}\n`) })
}
