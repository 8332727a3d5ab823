/** The YAML file behind `--config`. */

import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { parse } from 'yaml'
import { excessInYaml } from '../../feeds/extent.js'
import { textOf } from '../../feeds/text.js'

/** Every scalar is text, as on the command line: so `007` stays `007`, and each flag's own rule reads it. */
export type ConfigValue = string | readonly ConfigValue[] | ConfigSection
export interface ConfigSection {
  readonly [key: string]: ConfigValue
}

const MAX_BYTES = 1024 * 1024

export function isSection(value: unknown): value is ConfigSection {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export async function readConfigFile(path: string): Promise<ConfigSection> {
  try {
    const bytes = createReadStream(path, { end: MAX_BYTES })
    const source = textOf(await buffer(bytes))
    if (bytes.bytesRead > MAX_BYTES) throw new Error('it is larger than 1 MiB.')
    if (source.includes('\uFFFD')) throw new Error('it is not UTF-8 text. Save it as UTF-8.')
    const excess = excessInYaml(source)
    if (excess) throw new Error(`${excess.cause}.`)
    const content: unknown = parse(source, { schema: 'failsafe', logLevel: 'error' }) || {}
    if (!isSection(content)) throw new Error('it holds no settings. Write one a line, such as "port: 8080".')
    return content
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    throw new Error(`${path}: ${code === 'ENOENT' ? 'there is no such file.' : message.split(':\n')[0]}`)
  }
}
