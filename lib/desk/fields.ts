/** What was sent, as a form, as JSON or as plain text. */
import { bodyParser } from '@koa/bodyparser'
import type { Context } from 'koa'
import { HttpError } from '../base/http-error.js'
import { excessInJson } from '../feeds/extent.js'

export type Fields = Readonly<Record<string, string | undefined>>

const USUAL_BYTES = 64 * 1024
/** The server itself sets no deadline on a body, because a pushed feed lasts for hours. */
const DEADLINE_MS = 30_000

export const MOST_FIELDS = 5000
const UNREADABLE = 'The body cannot be read. Send a form, a JSON object or plain text.'

function objectIn(json: string): object {
  const excess = excessInJson(json, MOST_FIELDS)
  if (excess) throw new HttpError(400, `The body cannot be read: ${excess.cause}.`)
  try {
    const value: unknown = JSON.parse(json || '{}')
    if (typeof value === 'object' && value) return value
  } catch {}
  throw new HttpError(400, UNREADABLE)
}

export function printBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} kB` : `${Math.round(bytes / 2 ** 20)} MB`
}

export async function fieldsOf(context: Context, mostBytes: number = USUAL_BYTES): Promise<Fields> {
  const parseBody = bodyParser({
    enableTypes: ['form', 'text'],
    // JSON comes as text, to be measured before it is parsed.
    extendTypes: { text: ['text/plain', 'application/json'] },
    formLimit: mostBytes,
    textLimit: mostBytes,
    encoding: 'utf-8',
    // The parser's own error carries the body, which may hold a password.
    onError: (error: Error & { status?: number }): never => {
      if (error.status === 413) throw new HttpError(413, `The desk takes at most ${printBytes(mostBytes)} here.`)
      throw new HttpError(400, UNREADABLE)
    },
  })
  const deadline = setTimeout(() => context.req.destroy(), DEADLINE_MS)
  await parseBody(context, async () => {}).finally(() => clearTimeout(deadline))
  if (context.request.length && !context.is('urlencoded', 'json', 'text/plain')) {
    throw new HttpError(415, 'Send a form (with curl, --data-urlencode), a JSON object or plain text.')
  }
  const sent = context.request.body
  const body = typeof sent === 'string' && context.is('json') ? objectIn(sent) : sent
  if (typeof body === 'string') return { text: body }
  const given = Object.entries(body ?? {}).filter(([, value]) => value !== null)
  const nested = given.find(([, value]) => typeof value === 'object')
  if (nested) throw new HttpError(400, `Give "${nested[0].slice(0, 40)}" once, as a plain value.`)
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]))
}
