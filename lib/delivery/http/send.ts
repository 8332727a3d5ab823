/** Conditional GET and compression, on Node's own response, so that Koa's routes and the fast lane share it. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from 'koa'
import type { Rendition } from '../render/rendition.js'

export const REVALIDATE = 'no-cache'
export const FOR_EVER = 'max-age=31536000, immutable'

export function isHeld(request: IncomingMessage, etag: string): boolean {
  const held = request.headers['if-none-match']
  // Compared weakly, since a proxy may add or drop the W/.
  return held !== undefined && etag !== '' && (held === '*' || held.includes(etag.slice(2)))
}

export function takesGzip(request: IncomingMessage): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(String(request.headers['accept-encoding']))
}

export function writeRendition(
  request: IncomingMessage,
  response: ServerResponse,
  rendition: Rendition,
  caching: string,
  found: boolean = true,
): void {
  const headers: Record<string, string | number> = {
    Vary: 'Accept-Encoding',
    ...rendition.headers,
    'Cache-Control': caching,
  }
  if (rendition.etag) headers.ETag = rendition.etag
  // "No change" is a 204, since htmx would empty the table on a 304.
  const status = !found ? 404 : rendition.length === 0 ? 204 : isHeld(request, rendition.etag) ? 304 : 200
  if (status === 204 || status === 304) {
    response.writeHead(status, headers).end()
    return
  }
  const gzipped = takesGzip(request) ? rendition.gzipped : undefined
  if (gzipped) headers['Content-Encoding'] = 'gzip'
  headers['Content-Length'] = (gzipped ?? rendition.body).length
  response.writeHead(status, headers).end(gzipped ?? rendition.body)
}

export function send(context: Context, rendition: Rendition, caching: string = REVALIDATE): void {
  context.respond = false
  writeRendition(context.req, context.res, rendition, caching)
}

export function sendAsMissing(context: Context, rendition: Rendition): void {
  context.respond = false
  writeRendition(context.req, context.res, rendition, 'no-store', false)
}
