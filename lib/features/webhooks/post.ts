/** One attempt at a delivery, signed as Standard Webhooks 1.0 describes. */
import { createHmac, randomBytes } from 'node:crypto'
import type { Webhook } from './documents.js'

const SECRET_PREFIX = 'whsec_'
const TIMEOUT_MS = 15_000

export interface Answer {
  /** `null` where there was no answer. */
  readonly status: number | null
  readonly delivered: boolean
  /** Fit for the desk and the log: it holds nothing of the address, which may be a secret, nor of the answer's body. */
  readonly outcome: string
  readonly retryAfterMs: number
}

export function newSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64')
}

export function signature(secret: string, id: string, seconds: number, body: string): string {
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64')
  return `v1,${createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64')}`
}

/** `Retry-After` holds seconds, or a date. */
function waitIn(header: string): number {
  return Math.max(0, /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0
}

export async function post(
  hook: Webhook,
  eventId: string,
  body: string,
  timeoutMs: number = TIMEOUT_MS,
): Promise<Answer> {
  const [id, seconds] = [`${hook.id}_${eventId}`, Math.floor(Date.now() / 1000)]
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'Livetiming',
    'webhook-id': id,
    'webhook-timestamp': String(seconds),
    'webhook-signature': signature(hook.secret, id, seconds, body),
  }
  try {
    const signal = AbortSignal.timeout(timeoutMs)
    const response = await fetch(hook.url, { method: 'POST', headers, body, redirect: 'manual', signal })
    await response.body?.cancel().catch(() => {})
    const { status, ok } = response
    const outcome = `Answered ${status}${status >= 300 && status < 400 ? ', and a redirect is not followed' : ''}`
    return { status, delivered: ok, outcome, retryAfterMs: waitIn(response.headers.get('Retry-After') ?? '') }
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string } }
    const outcome =
      name === 'TimeoutError' ? `No answer in ${timeoutMs / 1000} s` : `Not reached (${cause?.code ?? 'no connection'})`
    return { status: null, delivered: false, outcome, retryAfterMs: 0 }
  }
}
