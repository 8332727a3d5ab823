import { once } from 'node:events'
import type { Redis } from 'ioredis'
import { UnusableLog } from './log.js'
import type { RedisAddress } from './redis-address.js'

const RECONNECT_MS = 200
/** No call blocks for more than a second, so a connection that stays mute this long is dead. */
const MUTE_MS = 3000
const NOT_ALLOWED = /NOPERM|ACL failure|user executing the script/
const RIGHTS = '~livetiming:* &livetiming:* +@all -@dangerous +role +info'

/** One connection to Redis that reconnects for ever. A call fails at once while it is down, and is never sent twice. */
export class RedisLink {
  readonly #redis: Redis
  readonly #label: string
  #fault: string = 'no connection'
  /** The client would carry on in database 0, which may be another site's. */
  #databaseRefused: string | undefined

  /** Resolves after the first attempt, whether or not that succeeded. */
  static async open(address: RedisAddress): Promise<RedisLink> {
    // Loaded here, so that a node with no cluster starts without it.
    const link = new RedisLink({ ...address, Client: (await import('ioredis')).Redis })
    await once(link.#redis, 'ready', { signal: AbortSignal.timeout(2 * MUTE_MS) }).catch(() => {})
    return link
  }

  private constructor({ label, options, Client }: RedisAddress & { Client: typeof Redis }) {
    this.#label = label
    this.#redis = new Client({
      ...options,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      connectTimeout: MUTE_MS,
      socketTimeout: MUTE_MS,
      commandTimeout: 2 * MUTE_MS,
      disconnectTimeout: RECONNECT_MS,
      sentinelCommandTimeout: 1000,
      failoverDetector: true,
      retryStrategy: () => RECONNECT_MS,
      sentinelRetryStrategy: () => RECONNECT_MS,
      // The primary has been made a replica.
      reconnectOnError: error => error.message.includes('READONLY'),
    })
    this.#redis.on('error', (error: NodeJS.ErrnoException & { command?: { name: string } }) => {
      this.#fault = error.message || (error.code ?? error.name)
      if (error.command?.name === 'select') this.#databaseRefused = `database ${options.db} (${error.message})`
    })
    this.#redis.on('connect', () => {
      this.#databaseRefused = undefined
    })
    this.#redis.on('ready', () => {
      this.#fault = 'the connection was lost'
    })
  }

  /** Only the message of a failure is passed on: the client's errors carry the command, and so the password. */
  async call<Result>(command: (redis: Redis) => Promise<Result>): Promise<Result> {
    if (this.#databaseRefused) {
      // A new connection asks again.
      if (this.#redis.status === 'ready') this.#redis.disconnect(true)
      const remedy = NOT_ALLOWED.test(this.#databaseRefused) ? `Give its user: ${RIGHTS}` : 'Check the /DB in --redis.'
      throw new UnusableLog(`${this.#label} refuses ${this.#databaseRefused}. ${remedy}`)
    }
    try {
      return await command(this.#redis)
    } catch (error) {
      const cause = (this.#redis.status === 'ready' ? (error as Error).message : this.#fault).replace(/\.$/, '')
      if (/WRONGPASS|NOAUTH/.test(cause)) {
        throw new UnusableLog(`${this.#label} refuses the user or the password. Check them in --redis.`)
      }
      if (NOT_ALLOWED.test(cause)) {
        throw new UnusableLog(`${this.#label} denies its user something (${cause}). Give it: ${RIGHTS}`)
      }
      throw new Error(`${this.#label} is away: ${cause}.`)
    }
  }

  /** Runs Lua, in one atomic step. Text comes back as bytes. */
  script(source: string, keys: readonly string[], values: readonly (string | number | Buffer)[]): Promise<unknown> {
    return this.call(redis => redis.callBuffer('eval', [source, keys.length, ...keys, ...values]))
  }

  onMessage(listener: (bytes: Buffer) => void): void {
    this.#redis.on('messageBuffer', (_: Buffer, bytes: Buffer) => listener(bytes))
  }

  close(): void {
    this.#redis.disconnect()
  }
}

/** A channel's keys share this prefix. */
export function keyOf(channel: string, name: string): string {
  return `livetiming:{${channel}}:${name}`
}

/** Where a channel's nodes hear each other. Unlike keys, messages cross from one database of a Redis to another. */
export function topicOf(address: RedisAddress, channel: string): string {
  return keyOf(channel, `archive:${address.options.db}`)
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}
