import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { projectFile } from '../../base/project-files.js'
import { assets } from './assets.js'
import { digest } from './rendition.js'

function contentsOf(folder: string): string[] {
  return readdirSync(projectFile(folder), { recursive: true, encoding: 'utf8' })
    .sort()
    .map(name => join(projectFile(folder), name))
    .filter(path => !path.endsWith('.map') && statSync(path).isFile())
    .map(path => readFileSync(path, 'utf8'))
}

let build: string | undefined

/** A hash of all that gives a version its bytes: the log, the build and the settings that shape a page. */
export function epochOf(logIdentity: string, settings: unknown): string {
  build ??= digest([...contentsOf('dist/lib'), ...contentsOf('views'), ...[...assets.values()].map(a => a.url)].join())
  return digest(JSON.stringify([logIdentity, build, settings]))
}
