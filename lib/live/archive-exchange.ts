import { randomUUID } from 'node:crypto'
import { decode, encode } from '@msgpack/msgpack'
import type { Logger } from 'pino'
import { UnusableLog } from '../store/log/log.js'
import type { RedisAddress } from '../store/log/redis-address.js'
import { asBuffer, RedisLink, topicOf } from '../store/log/redis-link.js'

export interface Collection {
  revisions(): Map<string, number>
  packed(id: string): Uint8Array | undefined
  adopt(bytes: Uint8Array): Promise<void>
}

type Edition = readonly [id: string, revision: number]

type Note =
  | { readonly type: 'have'; readonly editions: readonly Edition[]; readonly newcomer: boolean }
  | { readonly type: 'want'; readonly edition: Edition }
  | { readonly type: 'here'; readonly edition: Edition; readonly bytes: Uint8Array }

const ANNOUNCE_MS = 3000
const ANSWER_MS = 5000

/**
 * Each node keeps the whole archive. They tell each other what they have and fetch what they lack, one session at a
 * time. Redis only passes the notes on and stores none, and one that is lost is made good by the next announcement.
 */
export class ArchiveExchange {
  readonly #collection: Collection
  readonly #logger: Logger
  readonly #sending: RedisLink
  readonly #listening: RedisLink
  readonly #everyone: string
  readonly #inbox: string
  readonly #timer: NodeJS.Timeout
  /** What this node's disk limit turns down must not be fetched for ever. */
  readonly #fetched: Map<string, number> = new Map()
  #offer: { readonly from: string; readonly editions: readonly Edition[] } = { from: '', editions: [] }
  #askedAt: number | undefined
  #newcomer: boolean = true
  #refused: boolean = false

  static async open(
    address: RedisAddress,
    channel: string,
    collection: Collection,
    logger: Logger,
  ): Promise<ArchiveExchange> {
    const links = await Promise.all([RedisLink.open(address), RedisLink.open(address)])
    return new ArchiveExchange(links, topicOf(address, channel), collection, logger)
  }

  private constructor(links: [RedisLink, RedisLink], everyone: string, collection: Collection, logger: Logger) {
    this.#collection = collection
    this.#logger = logger
    this.#sending = links[0]
    this.#listening = links[1]
    this.#everyone = everyone
    this.#inbox = `${everyone}:${randomUUID()}`
    this.#listening.onMessage(bytes => {
      this.#receive(bytes).catch((error: Error) => logger.warn(`Cannot copy a past session: ${error.message}`))
    })
    this.#timer = setInterval(() => void this.#announce(), ANNOUNCE_MS)
    void this.#announce()
  }

  close(): void {
    clearInterval(this.#timer)
    this.#sending.close()
    this.#listening.close()
  }

  /** It subscribes each time, since a subscription can go quiet without an error. */
  async #announce(): Promise<void> {
    try {
      await this.#listening.call(redis => redis.subscribe(this.#everyone, this.#inbox))
      await this.#tell(this.#everyone, this.#newcomer)
      this.#newcomer = false
      this.#refused = false
    } catch (error) {
      const isNews = error instanceof UnusableLog && !this.#refused
      this.#logger[isNews ? 'error' : 'debug'](`Past sessions do not pass between nodes. ${(error as Error).message}`)
      this.#refused ||= isNews
    }
  }

  #tell(to: string, newcomer: boolean): Promise<void> {
    return this.#send(to, { type: 'have', editions: [...this.#collection.revisions()], newcomer })
  }

  async #send(to: string, note: Note): Promise<void> {
    await this.#sending.call(redis => redis.publish(to, asBuffer(encode([this.#inbox, note]))))
  }

  async #receive(message: Uint8Array): Promise<void> {
    const [from, note] = decode(message) as [string, Note]
    if (from === this.#inbox) return
    if (note.type === 'want') {
      const bytes = this.#collection.packed(note.edition[0])
      if (bytes) await this.#send(from, { type: 'here', edition: note.edition, bytes })
    } else if (note.type === 'here') {
      await this.#collection.adopt(note.bytes)
      this.#fetched.set(...note.edition)
      await this.#askForNext()
    } else if (note.type === 'have') {
      if (note.newcomer) await this.#tell(from, false)
      if (this.#askedAt !== undefined && performance.now() - this.#askedAt < ANSWER_MS) return
      this.#offer = { from, editions: note.editions }
      await this.#askForNext()
    }
  }

  async #askForNext(): Promise<void> {
    const ours = this.#collection.revisions()
    const lacking = ([id, revision]: Edition): boolean =>
      revision > Math.max(ours.get(id) ?? -1, this.#fetched.get(id) ?? -1)
    const edition = this.#offer.editions.findLast(lacking)
    this.#askedAt = edition ? performance.now() : undefined
    if (edition) await this.#send(this.#offer.from, { type: 'want', edition })
  }
}
