/** Carries the spool to one node, a batch at a time. It waits for no other courier. */

import { promisify } from 'node:util'
import { brotliCompress, constants } from 'node:zlib'
import { causeOf } from '../../base/cause.js'
import { schemeOf, urlOf, withoutSecrets } from '../transports/address.js'
import { backOffMs, rest } from '../transports/back-off.js'
import { withDeadline } from '../transports/deadline.js'
import { refusalIn } from '../transports/refusal.js'
import { BATCH_TYPE, BATCH_VERSION, RECEIPT, type Receipt } from './batch.js'
import { type Answer, post } from './post.js'
import type { Progress, Spool, Spooled } from './spool/spool.js'

/** Readings repeat one another, so those that travel together cost little more than one. */
const GATHER_MS = 150
const FULL_BATCH_BYTES = 1024 * 1024
const ALIVE_EVERY_MS = 1000
const IDLE_EVERY_MS = 5000
/** A batch is given so long, and what it takes to send on a very poor link. */
const TIMEOUT_MS = 8000
const SLOWEST_BYTES_A_MS = 2
/** Two clocks that differ by less than this, beyond the time that the question took, count as one. */
const SAME_CLOCK_MS = 1000
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }

export interface Destination {
  readonly url: URL
  readonly token: string
}

export interface CourierStatus {
  readonly node: string
  readonly connected: boolean
  readonly trouble: string | null
  /** The node has answered that it does not take this token. Waiting will not cure that. */
  readonly turnedAway: boolean
  /** How many readings wait, and for how long the oldest has. */
  readonly waiting: number
  readonly behindMs: number
}

/** A node's address will do for that of its `/ingest`. */
export function ingestUrl(address: string): URL {
  const url = /^https?$/.test(schemeOf(address) ?? '') ? urlOf(address) : undefined
  if (!url || url.username || url.password) {
    throw new Error(`Cannot relay to ${withoutSecrets(address)}. Give a node's address, as in https://HOST/ingest.`)
  }
  if (!url.pathname.endsWith('/ingest')) url.pathname = url.pathname.replace(/\/?$/, '/ingest')
  return url
}

function receiptIn(text: string): Receipt | undefined {
  try {
    return RECEIPT.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

class TurnedAway extends Error {}

/** A hotspot's sign-in page may answer 401 too, but not as a node does. */
function isTurnedAway({ status, headers }: Answer): boolean {
  return status === 401 && headers['www-authenticate'] === 'Bearer'
}

export class Courier {
  progress: Progress
  readonly #spool: Spool
  readonly #url: URL
  readonly #node: string
  readonly #token: string
  /** How far a node with a full disk has shown the readings. It is sent what follows, and the spool keeps them all. */
  #shown: Progress | undefined
  #connected = false
  #trouble: string | null = null
  #turnedAway = false
  /** The node's clock less ours. Timing PCs are often set by hand. */
  #skewMs = 0
  #sent: { readonly when: number; readonly heardAt: number | null } = { when: 0, heardAt: null }

  constructor(spool: Spool, { url, token }: Destination) {
    this.#spool = spool
    this.#url = url
    this.#node = withoutSecrets(url.href)
    this.#token = token
    this.progress = spool.progressOf(this.#node)
  }

  status(): CourierStatus {
    const { count, since } = this.#spool.backlogAfter(this.progress.acknowledged)
    const link = { node: this.#node, connected: this.#connected, trouble: this.#trouble, turnedAway: this.#turnedAway }
    return { ...link, waiting: count, behindMs: since === undefined ? 0 : Math.max(0, Date.now() - since) }
  }

  /** Sends an empty batch, to learn whether the node is there and takes the token. */
  async knock(): Promise<Pick<CourierStatus, 'trouble' | 'turnedAway'>> {
    return this.#post([], 0, false, new AbortController().signal).then(
      () => ({ trouble: null, turnedAway: false }),
      error => ({ trouble: causeOf(error), turnedAway: error instanceof TurnedAway }),
    )
  }

  async run(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; ) {
      try {
        const more = await this.#round(signal)
        failures = 0
        if (!more) await rest(GATHER_MS, signal)
      } catch (error) {
        this.#connected = false
        this.#trouble = causeOf(error)
        this.#turnedAway = error instanceof TurnedAway
        await rest(backOffMs(failures++), signal)
      }
    }
  }

  /** Resolves with whether there is more to send at once. */
  async #round(signal: AbortSignal): Promise<boolean> {
    // The very first batch is empty, to read the node's clock before any time is sent.
    const greeting = this.#sent.when === 0
    const from = this.#shown ?? this.progress
    const readings = greeting ? [] : this.#spool.after(from.acknowledged, FULL_BATCH_BYTES)
    const { heardAt } = this.#spool
    const alive = !greeting && heardAt !== this.#sent.heardAt
    const due = performance.now() - this.#sent.when >= (alive ? ALIVE_EVERY_MS : IDLE_EVERY_MS)
    if (this.#connected && readings.length === 0 && !due) return false
    const { taken, position, refusal } = await this.#post(readings, from.position, alive, signal)
    this.#sent = { when: performance.now(), heardAt: alive ? heardAt : this.#sent.heardAt }
    this.#connected = true
    this.#trouble = refusal
    this.#turnedAway = false
    const acknowledged = taken ? (readings.at(-1)?.sequence ?? from.acknowledged) : position
    this.#shown = refusal ? { acknowledged, position } : undefined
    if (!refusal) {
      this.progress = { acknowledged, position }
      this.#spool.note(this.#node, this.progress)
    }
    return greeting || readings.reduce((bytes, { json }) => bytes + json.length, 0) > FULL_BATCH_BYTES / 2
  }

  async #post(
    readings: readonly Spooled[],
    expects: number,
    alive: boolean,
    stopping: AbortSignal,
  ): Promise<Receipt & { refusal: string | null }> {
    const head = { version: BATCH_VERSION, relay: this.#spool.id, expects, alive }
    const items = readings.map(({ sequence, at, json }) => {
      return `{"sequence":${sequence},"at":${at + this.#skewMs},"reading":${json}}`
    })
    const body = await promisify(brotliCompress)(`${JSON.stringify(head).slice(0, -1)},"readings":[${items}]}`, BROTLI)
    const headers = { authorization: `Bearer ${this.#token}`, 'content-type': BATCH_TYPE, 'content-encoding': 'br' }
    const sentAt = Date.now()
    const timeoutMs = TIMEOUT_MS + body.length / SLOWEST_BYTES_A_MS
    const answer = await withDeadline(timeoutMs, stopping, signal => post(this.#url, headers, body, signal))
    if (isTurnedAway(answer)) throw new TurnedAway(refusalIn(answer.status, answer.text))
    const receipt = receiptIn(answer.text)
    const refusal = answer.status < 300 ? null : refusalIn(answer.status, answer.text)
    if (!receipt) throw new Error(refusal ?? 'the answer is not that of a Livetiming node')
    const tookMs = Date.now() - sentAt
    const skewMs = Math.round(receipt.now - sentAt - tookMs / 2)
    if (Math.abs(skewMs - this.#skewMs) > SAME_CLOCK_MS + tookMs / 2) this.#skewMs = skewMs
    return { ...receipt, refusal }
  }
}
