/** Serves the relay's page to this machine's browser, and to no other site that the browser has open. */
import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { causeOf } from '../../base/cause.js'
import { writeWhole } from '../../base/drafts.js'
import { projectFile } from '../../base/project-files.js'
import { listenAt } from '../../feeds/transports/address.js'
import { wholeOf } from '../../feeds/transports/whole-body.js'
import { FORMS } from './forms.js'
import type { RelayPage } from './page.js'

const HOST = '127.0.0.1'
const PORT_FILE = 'port'
const FORM_BYTES = 64 * 1024
const HTML = 'text/html; charset=utf-8'

export const PAGE_ASSETS: ReadonlyMap<string, { readonly file: string; readonly type: string }> = new Map([
  ['/desk.css', { file: 'public/desk/desk.css', type: 'text/css' }],
  ['/relay.css', { file: 'public/relay/relay.css', type: 'text/css' }],
  ['/relay.js', { file: 'public/relay/relay.js', type: 'text/javascript' }],
  ['/icon.svg', { file: 'public/icon.svg', type: 'image/svg+xml' }],
])

const GUARDS: OutgoingHttpHeaders = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
}

type Answer = readonly [status: number, headers: OutgoingHttpHeaders, body?: string | Buffer]

function plain(status: number, text: string): Answer {
  return [status, { 'Content-Type': 'text/plain; charset=utf-8' }, text]
}

async function answer(request: IncomingMessage, page: RelayPage): Promise<Answer> {
  const { method, url = '', headers, socket } = request
  // A site can point its own name at this machine, but its requests then carry that name.
  if (![HOST, 'localhost'].some(name => headers.host === `${name}:${socket.localPort}`))
    return plain(403, `Open the relay's page at ${addressAt(socket.localPort)}`)
  const { pathname, searchParams } = new URL(url, `http://${HOST}`)
  const [form, asset] = [FORMS.get(pathname), PAGE_ASSETS.get(pathname)]
  if (method === 'POST' && form) {
    if (headers.origin !== `http://${headers.host}`)
      return plain(403, 'This came from another site, so nothing was done.')
    const fields = new URLSearchParams((await wholeOf(request, FORM_BYTES)).toString())
    return [303, { Location: `/?outcome=${await page.submit(form, fields)}` }]
  }
  if (asset) return [200, { 'Content-Type': asset.type }, readFileSync(projectFile(asset.file))]
  if (pathname === '/signs') return [200, { 'Content-Type': HTML }, page.signs()]
  if (pathname === '/') return [200, { 'Content-Type': HTML }, page.whole(searchParams.get('outcome') ?? '')]
  return [303, { Location: '/' }]
}

export function addressAt(port: number | undefined): string {
  return `http://${HOST}:${port}/`
}

/** That of the relay which has this folder, or last had it. It is 0 before the first start. */
export async function lastPort(folder: string): Promise<number> {
  return Number(await readFile(join(folder, PORT_FILE), 'utf8').catch(() => '')) || 0
}

/** It keeps its port from one start to the next where it can, so that an open tab comes back to life. */
export async function servePage(page: RelayPage, folder: string): Promise<{ readonly address: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const [status, headers, body] = await answer(request, page).catch(error => plain(400, causeOf(error)))
    response.writeHead(status, { ...GUARDS, ...headers }).end(body)
  })
  const last = await lastPort(folder)
  await listenAt(server, { host: HOST, port: last }).catch(() => listenAt(server, { host: HOST, port: 0 }))
  const { port } = server.address() as AddressInfo
  if (port !== last) await writeWhole(join(folder, PORT_FILE), Buffer.from(`${port}`))
  return { address: addressAt(port), close: () => server.close().closeAllConnections() }
}
