/** The API's description, from views/api/openapi.yaml and each other feature's `paths.yaml`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { projectFile } from '../../base/project-files.js'
import { dataHeaders } from '../../delivery/render/cache.js'
import { JSON_TYPE } from '../../delivery/render/encode.js'
import { Rendition } from '../../delivery/render/rendition.js'

export const OPENAPI_PATH = '/api/v1/openapi.json'

/** What is not known is null, and never left out. */
function withRequired(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('properties' in value)) return value
  return { required: Object.keys(value.properties as object), ...value }
}

export function openapiDocument(base: string): Rendition {
  const read = (path: string): string => readFileSync(projectFile(`views/${path}`), 'utf8')
  const others = readdirSync(projectFile('views'))
    .map(folder => `${folder}/paths.yaml`)
    .filter(path => existsSync(projectFile(`views/${path}`)))
  // As text, so that they can use the description's shorthand.
  const source = read('api/openapi.yaml').replace(/^(?=webhooks:)/m, () =>
    others
      .map(read)
      .join('')
      .replace(/^(?=.)/gm, '  '),
  )
  const { 'x-shorthand': _, ...description } = parse(source, { merge: true, maxAliasCount: -1 })
  const json = JSON.stringify({ ...description, servers: [{ url: base || '/' }] }, withRequired)
  return new Rendition(`${json}\n`, dataHeaders(JSON_TYPE))
}
