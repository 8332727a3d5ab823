/** The files in public/ and its folders, by their own names, with the scripts as the build has shortened them. Each is addressed by its content, so that it can be cached for ever. */

import { readdirSync, readFileSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { projectFile } from '../../base/project-files.js'
import { digest, Rendition } from './rendition.js'

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
}

export interface Asset {
  readonly url: string
  readonly rendition: Rendition
}

/** A style's comments and indentation are for the reader of the source. */
function lean(source: string): string {
  return source.replace(/^\s*\/\*.*\*\/\n|^\s+/gm, '')
}

function contentOf(name: string): string | Buffer {
  const bytes = readFileSync(projectFile(name.endsWith('.js') ? `dist/public/${name}` : `public/${name}`))
  return name.endsWith('.css') ? lean(bytes.toString()) : bytes
}

function load(name: string, content: string | Buffer): [string, Asset] {
  const headers = { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }
  return [name, { url: `/assets/${digest(content)}/${name}`, rendition: new Rendition(content, headers) }]
}

export const assets: ReadonlyMap<string, Asset> = new Map([
  ...['htmx.js', 'htmx-core.js'].map(name => load(name, contentOf(name))),
  load('live.js', `${contentOf('wire.js')}${contentOf('live.js')}`),
  ...readdirSync(projectFile('public'), { recursive: true, encoding: 'utf8' })
    .filter(path => extname(path) && path !== 'wire.js' && path !== 'live.js')
    .sort()
    .map(path => load(basename(path), contentOf(path))),
])

export function assetUrl(name: string): string {
  const asset = assets.get(name)
  if (!asset) throw new Error(`public/${name} is missing.`)
  return asset.url
}
