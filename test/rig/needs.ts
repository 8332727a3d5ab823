// What a test needs from outside the project. Where it is missing, the test skips and says what is missing.
import './uninstrumented.js'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectPath = (...parts) => join(fileURLToPath(new URL('../../..', import.meta.url)), ...parts)
export const sharedPath = (...parts) => projectPath('..', 'shared', ...parts)

export function programPath(name) {
  const folders = process.env.PATH.split(delimiter)
  return folders.flatMap(folder => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync)
}

/** Options for `t.test`: `needs('shared', 'nginx')`. */
export function needs(...names) {
  const missing = names.filter(name => (name === 'shared' ? !existsSync(sharedPath('feeds')) : !programPath(name)))
  return { skip: missing.length > 0 && `needs ${missing.join(' and ').replace('shared', '../shared')}` }
}
