// The folder of one format's frozen stores: scratch copies of them to open, and how they were put there.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync, gzipSync } from 'node:zlib'
import { needs, projectPath } from '../rig/needs.js'
import { scratch } from '../rig/node.js'

const IS_GZIPPED = /\.(mdb|rdb)\.gz$/

/** Redis does not load the dump of a later Redis. */
export function needsRedisOfDump() {
  if (needs('redis-server').skip) return needs('redis-server')
  const [, version] = /v=(\S+)/.exec(execFileSync('redis-server', ['--version']))
  return { skip: version.localeCompare('8.8', 'en', { numeric: true }) < 0 && 'needs redis-server 8.8 or later' }
}

export function frozenFolder(format: number) {
  const frozenPath = (...parts) => projectPath(`test/frozen/format-${format}`, ...parts)
  const unpacked = name => brotliDecompressSync(readFileSync(frozenPath(`${name}.br`))).toString()
  const credentials = () => JSON.parse(readFileSync(frozenPath('credentials.json'), 'utf8'))

  /** A scratch copy of a store's folder, but for the parts named in `without`. */
  function copyOf(name, without = []) {
    const folder = scratch()
    cpSync(frozenPath(name), folder, { recursive: true })
    for (const part of without) rmSync(join(folder, part), { recursive: true })
    for (const file of readdirSync(folder, { recursive: true }).filter(file => IS_GZIPPED.test(file))) {
      const path = join(folder, file)
      writeFileSync(path.slice(0, -'.gz'.length), gunzipSync(readFileSync(path)))
      rmSync(path)
    }
    return folder
  }

  function keep(name, bytes) {
    mkdirSync(dirname(frozenPath(name)), { recursive: true })
    writeFileSync(frozenPath(name), bytes)
  }

  function keepPacked(name, text) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 }
    keep(`${name}.br`, brotliCompressSync(text, { params }))
  }

  const keepGzipped = (name, path) => keep(`${name}.gz`, gzipSync(readFileSync(path), { level: 9 }))
  const keepAnswers = (name, answers) => keepPacked(`answers/${name}.json`, JSON.stringify(answers))

  return { frozenPath, unpacked, credentials, copyOf, keep, keepPacked, keepGzipped, keepAnswers }
}
