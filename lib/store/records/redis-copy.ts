/** The way through Redis. It puts a cluster's edits in order and passes them on; the nodes' disks keep them. */
import { createHash, randomUUID } from 'node:crypto'
import type { RedisAddress } from '../log/redis-address.js'
import { asBuffer, keyOf, RedisLink } from '../log/redis-link.js'

/** No channel can have this name. */
const key = (name: string): string => keyOf('_records', name)
const [STATE, DIGESTS, RECORDS, FILES, WANTED] = [key('state'), key('digests'), key('all'), key('files'), key('wanted')]
/** Where format 1 kept every record and file. */
const [OLD_ITEMS, OLD_REVISIONS] = [keyOf('_meeting', 'items'), keyOf('_meeting', 'revisions')]
/** Time for every running node to fetch it. A later one asks for it again. */
const FILE_SECONDS = 600

const LOOK = `
local time = redis.call('time')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if redis.call('hsetnx', KEYS[1], 'born', now) == 1 then redis.call('hset', KEYS[1], 'news', ARGV[1]) end
local born, news = unpack(redis.call('hmget', KEYS[1], 'born', 'news'))
return { born, news, now - born }`

const PUT = `
if redis.call('hget', KEYS[1], 'born') ~= ARGV[5] or (redis.call('hget', KEYS[2], ARGV[1]) or '') ~= ARGV[2] then return 0 end
redis.call('hset', KEYS[3], ARGV[1], ARGV[4])
redis.call('hset', KEYS[2], ARGV[1], ARGV[3])
redis.call('hset', KEYS[1], 'news', ARGV[6])
return 1`

export interface CopyState {
  /** It is another whenever Redis has been emptied. */
  readonly born: string
  readonly ageMs: number
  /** It is another after every write. */
  readonly news: string
}

export interface Holdings {
  readonly digests: ReadonlyMap<string, string>
  /** The ids of the files that some node has, and of those that some node lacks. */
  readonly files: ReadonlySet<string>
  readonly wanted: readonly string[]
}

export function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('base64url').slice(0, 22)
}

export class RedisCopy {
  readonly #link: RedisLink

  static async open(address: RedisAddress): Promise<RedisCopy> {
    return new RedisCopy(await RedisLink.open(address))
  }

  private constructor(link: RedisLink) {
    this.#link = link
  }

  async state(): Promise<CopyState> {
    const [born, news, ageMs] = (await this.#link.script(LOOK, [STATE], [randomUUID()])) as unknown[]
    return { born: String(born), news: String(news), ageMs: Number(ageMs) }
  }

  async holdings(): Promise<Holdings> {
    const [digests, files, wanted] = await this.#link.call(redis =>
      Promise.all([redis.hgetall(DIGESTS), redis.smembers(FILES), redis.smembers(WANTED)]),
    )
    return { digests: new Map(Object.entries(digests)), files: new Set(files), wanted }
  }

  record(name: string): Promise<Buffer | null> {
    return this.#link.call(redis => redis.hgetBuffer(RECORDS, name))
  }

  /** False where Redis no longer has the copy with the digest `replaced`, or has been emptied. */
  async put(name: string, bytes: Uint8Array, replaced: string | undefined, born: string): Promise<boolean> {
    const values = [name, replaced ?? '', digestOf(bytes), asBuffer(bytes), born, randomUUID()]
    return (await this.#link.script(PUT, [STATE, DIGESTS, RECORDS], values)) === 1
  }

  /** Where it is no longer here, the other nodes are asked for it. */
  async file(id: string): Promise<Buffer | null> {
    const bytes = await this.#link.call(redis => redis.getBuffer(key(`file:${id}`)))
    if (!bytes) await this.#add(WANTED, [id])
    return bytes
  }

  async offer(id: string, bytes: Uint8Array): Promise<void> {
    await this.#link.call(async redis => {
      await redis.set(key(`file:${id}`), asBuffer(bytes), 'EX', FILE_SECONDS)
      await Promise.all([redis.sadd(FILES, id), redis.srem(WANTED, id), redis.hset(STATE, 'news', randomUUID())])
    })
  }

  announce(files: readonly string[]): Promise<void> {
    return this.#add(FILES, files)
  }

  /** Hands over what a cluster of format 1 left, as `NAME.json` and `ID.file`, and then deletes it. */
  async takeOver(take: (item: string, bytes: Buffer) => Promise<void>): Promise<void> {
    const items = await this.#link.call(redis => redis.hkeys(OLD_ITEMS))
    for (const item of items) {
      const bytes = await this.#link.call(redis => redis.hgetBuffer(OLD_ITEMS, item))
      if (bytes) await take(item, bytes)
    }
    if (items.length > 0) await this.#link.call(redis => redis.del(OLD_ITEMS, OLD_REVISIONS))
  }

  close(): void {
    this.#link.close()
  }

  async #add(set: string, ids: readonly string[]): Promise<void> {
    await this.#link.call(async redis => {
      if (ids.length > 0 && (await redis.sadd(set, [...ids])) > 0) await redis.hset(STATE, 'news', randomUUID())
    })
  }
}
