/** The commands that the desk runs for the operator. Each has a process of its own, so none holds up the live table. */

import { execFile } from 'node:child_process'
import { readdir, writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import type { Readable } from 'node:stream'
import pLimit from 'p-limit'
import { ZipFile } from 'yazl'
import { HttpError } from '../../base/http-error.js'
import { projectFile } from '../../base/project-files.js'
import type { Upload } from '../../desk/uploads.js'
import type { ChannelPlan } from '../../site/plan.js'
import { newScratch, removeScratch, SCRATCH_FOLDER } from '../../site/scratch.js'
import type { DeskCommands } from './node.js'

const MOST_MINUTES = 10
export const MOST_HEAP_MB = 1024
const SCRATCH_OF_A_ZIP = new RegExp(`\\S*[/\\\\]${SCRATCH_FOLDER}[/\\\\][\\w-]+[/\\\\]`, 'g')
const inTurn = pLimit(1)

interface Output {
  readonly stdout: string
  readonly stderr: string
}

function flags(values: Readonly<Record<string, string | readonly string[] | undefined>>): string[] {
  return Object.entries(values).flatMap(([name, value = []]) => [value].flat().map(each => `--${name}=${each}`))
}

/** Its messages name files as the operator knows them, without the scratch folder. */
function run(args: readonly string[], scratch: string, env: NodeJS.ProcessEnv = process.env): Promise<Output> {
  const command = [`--max-old-space-size=${MOST_HEAP_MB}`, projectFile('bin/livetiming.js'), ...args]
  return new Promise((resolve, reject) => {
    execFile(process.execPath, command, { env, timeout: MOST_MINUTES * 60_000 }, (error, stdout, said) => {
      const stderr = said.replaceAll(join(scratch, '/'), '').replace(SCRATCH_OF_A_ZIP, '').trim()
      const cause =
        error?.code === 1
          ? stderr
          : `This takes more than ${MOST_MINUTES} minutes or ${MOST_HEAP_MB} MB, and was ended.`
      if (error) reject(new HttpError(422, cause.slice(0, 2000)))
      else resolve({ stdout, stderr })
    })
  })
}

/** What a command writes to `--to`, as a zip file. */
async function zipped(data: string, args: readonly string[], env?: NodeJS.ProcessEnv): Promise<Readable> {
  const scratch = await newScratch(data)
  try {
    await inTurn(() => run([...args, ...flags({ to: scratch })], scratch, env))
    const zip = new ZipFile()
    const stream = zip.outputStream as Readable
    zip.on('error', (error: Error) => stream.destroy(error))
    for (const entry of await readdir(scratch, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name)
      if (entry.isFile()) zip.addFile(path, relative(scratch, path))
      else zip.addEmptyDirectory(relative(scratch, path))
    }
    zip.end()
    return stream.once('close', () => void removeScratch(scratch))
  } catch (error) {
    await removeScratch(scratch)
    throw error
  }
}

/** A format may take the session's name from the file's, so as much of that is kept as is safe in any folder. */
async function saved({ name, bytes }: Upload, scratch: string): Promise<string> {
  const safe = name.replace(/[^\p{L}\p{N} ._()+,&-]/gu, '_').replace(/^\.*$/, 'upload')
  const path = join(scratch, [...safe].slice(-80).join(''))
  await writeFile(path, bytes)
  return path
}

export function deskCommands(plan: ChannelPlan): DeskCommands {
  const { data, accounts, name: channel, event, timezone, columns, config } = plan
  return {
    async importFile(file, beside, reading): Promise<string[]> {
      const scratch = await newScratch(data)
      // The variables describe the live feed, and an upload may be of any other format or kind.
      const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('LIVETIMING_')))
      try {
        for (const companion of beside) await saved(companion, scratch)
        const args = ['import', await saved(file, scratch), ...flags({ data, channel, timezone, ...reading })]
        const { stdout, stderr } = await inTurn(() => run(args, scratch, env))
        return `${stdout}${stderr}`.split('\n').filter(Boolean)
      } finally {
        await removeScratch(scratch)
      }
    },
    backUp: withRecordings =>
      zipped(data, ['backup', ...flags({ data, accounts }), ...(withRecordings ? [] : ['--no-recordings'])], {
        ...process.env,
        // As a flag, its password would show in the list of processes.
        LIVETIMING_REDIS: plan.redis,
      }),
    exportSite: lang =>
      zipped(data, [
        'export',
        ...flags({ data, channel, event, timezone, columns, config, lang, season: plan.season?.path }),
      ]),
  }
}
