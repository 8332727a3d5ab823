/** One POST and its answer. `fetch` cannot connect under Wine 8, where the relay's zip is tried. */
import { once } from 'node:events'
import http, { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import https from 'node:https'
import { wholeOf } from '../transports/whole-body.js'

/** A receipt is a line. This leaves room for a proxy's page of error. */
const ANSWER_BYTES = 1024 * 1024

export interface Answer {
  readonly status: number
  readonly headers: IncomingHttpHeaders
  readonly text: string
}

export async function post(url: URL, headers: OutgoingHttpHeaders, body: Buffer, signal: AbortSignal): Promise<Answer> {
  const request = (url.protocol === 'https:' ? https : http).request(url, { method: 'POST', headers, signal })
  // A node that refuses may close before the body is sent, and its answer still counts.
  request.on('error', () => {}).end(body)
  const [answer] = (await once(request, 'response')) as [IncomingMessage]
  return { status: answer.statusCode ?? 0, headers: answer.headers, text: `${await wholeOf(answer, ANSWER_BYTES)}` }
}
