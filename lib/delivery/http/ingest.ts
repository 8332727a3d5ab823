/** `POST /ingest`: one document, or a body that lasts for hours. */

import { createHash, timingSafeEqual } from 'node:crypto'
import { type IncomingMessage, STATUS_CODES } from 'node:http'
import { PassThrough, type Readable, type Transform } from 'node:stream'
import { createBrotliDecompress, createGunzip } from 'node:zlib'
import type { Context, Middleware } from 'koa'
import { causeOf } from '../../base/cause.js'
import type { Intake } from '../../feeds/intake.js'
import { LIMITS } from '../../feeds/limits.js'
import { BATCH_TYPE } from '../../feeds/relay/batch.js'

/** Longer than the break between two sessions. */
const SILENT_BODY_MS = 3_600_000
const LOG_AWAY = 'The log cannot be written just now. Send this again.'
const DECODERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', createGunzip],
  ['br', createBrotliDecompress],
])

interface IngestSettings {
  readonly intake: Intake
  readonly token: string | undefined
  /** Whether a token is that of a connection code which is in force. */
  readonly isRelays?: (token: string) => boolean
  readonly silentMs?: number
}

function refuse(ctx: Context, status: number, detail: string, more: object = {}): void {
  ctx.status = status
  ctx.body = { title: STATUS_CODES[status], status, detail, ...more }
  ctx.type = 'application/problem+json'
  // The rest of the body may be hours long, and nobody is going to read it.
  if (!ctx.req.complete) ctx.set('Connection', 'close')
}

/** Digests have one length, so comparing them tells nothing of the token's. */
function isToken(offered: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(offered), digest(token))
}

/** Unlike `pipeline`, this leaves the request standing when the decoder fails, so that the sender can be told. */
function decoded(request: IncomingMessage, decoder: Transform): Readable {
  request.on('error', error => decoder.destroy(error))
  return request.pipe(decoder.on('error', () => {}))
}

async function takeFeed(ctx: Context, intake: Intake, body: Readable): Promise<void> {
  const { understood, ...delivery } = await intake.push(body)
  const [first] = delivery.rejections
  if (!understood && !first) refuse(ctx, 400, 'The body holds no document. Send the feed as the body of the request.')
  else if (first && delivery.readings === 0) refuse(ctx, 400, `${first.place}: ${first.cause}`, delivery)
  else {
    const fate = await intake.fate()
    if (fate === 'lost') return refuse(ctx, 503, LOG_AWAY)
    ctx.status = fate === 'logged' ? 200 : 202
    ctx.body = delivery
  }
}

async function takeBatch(ctx: Context, intake: Intake, body: Readable): Promise<void> {
  const { stored, ...receipt } = (await intake.receive(body)) ?? { stored: false }
  if (stored) ctx.body = receipt
  else refuse(ctx, 503, LOG_AWAY, receipt)
}

export function ingestRoute({ intake, token, isRelays, silentMs = SILENT_BODY_MS }: IngestSettings): Middleware {
  let open = 0
  return async ctx => {
    ctx.set('Cache-Control', 'no-store')
    const offered = /^Bearer +(.*)$/i.exec(ctx.get('Authorization'))?.[1] ?? ''
    const isAdmitted = (): boolean => (!!token && isToken(offered, token)) || !!isRelays?.(offered)
    if (!isAdmitted()) {
      ctx.set('WWW-Authenticate', 'Bearer')
      const unset =
        'This channel takes no pushes but by a connection code in force. Make one at the desk, or give the node a token with --token or LIVETIMING_TOKEN.'
      return refuse(
        ctx,
        401,
        token ? 'The token is wrong or missing. Send it as "Authorization: Bearer TOKEN".' : unset,
      )
    }
    const decoder = DECODERS.get(ctx.get('Content-Encoding').toLowerCase() || 'identity')
    if (!decoder) return refuse(ctx, 415, 'Send the body as it is, or with the Content-Encoding gzip or br.')
    if (open >= LIMITS.connections) {
      ctx.set('Retry-After', '1')
      return refuse(ctx, 429, `${LIMITS.connections} pushes are open already. End one first.`)
    }
    const body = decoded(ctx.req, decoder())
    const silence = setTimeout(() => body.destroy(new Error(`nothing came for ${silentMs / 1000} s`)), silentMs)
    // A body may last for hours, and must not outlast its code. So this looks before the decoder gets each piece.
    ctx.req.prependListener('data', () =>
      isAdmitted() ? silence.refresh() : body.destroy(new Error('its token is revoked')),
    )
    open += 1
    try {
      await (ctx.request.type === BATCH_TYPE ? takeBatch : takeFeed)(ctx, intake, body)
    } catch (error) {
      refuse(ctx, 400, `The body cannot be read: ${causeOf(error)}.`)
    } finally {
      open -= 1
      clearTimeout(silence)
    }
  }
}
