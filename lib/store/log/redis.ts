/** The log of a cluster, as a Redis stream. */

import { setTimeout as sleep } from 'node:timers/promises'
import { RedisLease } from './lease.js'
import { checkFormat, type Log, type LogStatus, type Outcome, type Page, type Stored, UnusableLog } from './log.js'
import type { RedisAddress } from './redis-address.js'
import { asBuffer, keyOf, RedisLink, topicOf } from './redis-link.js'
import { APPEND, HEARTBEAT, HOLDS, READ, SAVE, SEED } from './redis-scripts.js'
import { type Replica, Replicas } from './replicas.js'

type Role = [role: string, offset: number, replicas: Replica[]]

type StreamEntry = [id: Buffer, fields: [name: Buffer, bytes: Buffer]]

/** Following and waiting for a replica both block their connection. */
type Links = [main: RedisLink, following: RedisLink, securing: RedisLink]

/** With a heartbeat every 250 ms, another node has the feed about two seconds after its holder's death. */
const LEASE_MS = 1500
const BLOCK_MS = 1000
/** An empty Redis may have lost its data: a node that knows nothing leaves the others this long to seed it. */
const SEEDING_MS = 750

export async function openRedisLog(address: RedisAddress, channel: string): Promise<Log> {
  const links = await Promise.all([RedisLink.open(address), RedisLink.open(address), RedisLink.open(address)])
  return new RedisLog(address, channel, links)
}

class RedisLog implements Log {
  /** It must outlive Redis's data, and can: versions follow the clock, so an emptied log repeats none. */
  readonly identity: string
  readonly shared: boolean = true
  readonly #label: string
  readonly #links: Links
  readonly #keys: [state: string, entries: string, checkpoints: string]
  readonly #lease: RedisLease
  readonly #replicas: Replicas = new Replicas()
  /** Nobody listens to it. */
  readonly #trialTopic: string
  #leftTimeToSeed: boolean = false
  #replicating: Promise<unknown> = Promise.resolve()
  #nextReplication: Promise<boolean> | null = null
  #closed: boolean = false

  constructor(address: RedisAddress, channel: string, links: Links) {
    this.identity = keyOf(channel, 'entries')
    this.#label = address.label
    this.#links = links
    this.#trialTopic = `${topicOf(address, channel)}:trial`
    this.#keys = [keyOf(channel, 'state'), keyOf(channel, 'entries'), keyOf(channel, 'checkpoints')]
    this.#lease = new RedisLease(links[0], this.#keys[0], LEASE_MS)
  }

  async append(previous: number, entries: readonly Stored[], fenced: boolean): Promise<Outcome> {
    const values = entries.flatMap(({ version, bytes }) => [version, asBuffer(bytes)])
    return String(await this.#run(APPEND, [previous, fenced ? this.#lease.node : '', ...values])) as Outcome
  }

  async read(after: number): Promise<Page> {
    const [head, format, page] = (await this.#run(READ, [after])) as [Buffer, Buffer, StreamEntry[]]
    checkFormat(Number(format), this.#label)
    if (after === 0 && Number(head) === 0 && !this.#leftTimeToSeed) {
      this.#leftTimeToSeed = true
      await sleep(SEEDING_MS)
      return this.read(after)
    }
    return { head: Number(head), entries: page.map(([id, [, bytes]]) => ({ version: versionOf(id), bytes })) }
  }

  follow(listener: (head: number) => void): void {
    void this.#keepFollowing(listener)
  }

  async secure(version: number): Promise<boolean> {
    // Callers share the next wait, since one that has begun may not cover their entry.
    this.#nextReplication ??= this.#replicating.then(() => {
      this.#nextReplication = null
      const replicated = this.#replicate()
      this.#replicating = replicated.catch(() => {})
      return replicated
    })
    // After a failover it is another primary that has answered.
    return (await this.#nextReplication) && (await this.#run(HOLDS, [version])) !== 0
  }

  async checkpoints(): Promise<number[]> {
    const versions = await this.#links[0].call(redis => redis.hkeys(this.#keys[2]))
    return versions.map(Number).sort((a, b) => a - b)
  }

  async checkpoint(version: number): Promise<Uint8Array | undefined> {
    return (await this.#links[0].call(redis => redis.hgetBuffer(this.#keys[2], String(version)))) ?? undefined
  }

  async save({ version, bytes }: Stored): Promise<void> {
    await this.#run(SAVE, [version, asBuffer(bytes)])
  }

  async seed({ version, bytes }: Stored): Promise<void> {
    await this.#run(SEED, [version, asBuffer(bytes)])
  }

  async heartbeat(heardAt: number, candidate: boolean): Promise<LogStatus> {
    const [lease, beat] = await Promise.all([this.#lease.renew(candidate), this.#run(HEARTBEAT, [heardAt])])
    const [head, heard] = beat as Buffer[]
    return { head: Number(head), heardAt: Number(heard), lease }
  }

  async inspect(): Promise<string | null> {
    try {
      const [role, offset, replicas] = (await this.#links[0].call(redis => redis.role())) as Role
      await this.#links[0].call(redis => redis.publish(this.#trialTopic, ''))
      // Without this right the node would still keep up, but only by its heartbeat.
      await this.#links[0].call(redis => redis.xread('STREAMS', this.#keys[1], '$'))
      if (role !== 'master') return null
      this.#replicas.look(offset, replicas)
      if (replicas.length === 0 || !this.#allHung(replicas)) return null
      return `No replica of ${this.#label} answers. Until one does, the desk's actions are stored on the primary alone.`
    } catch (error) {
      // The heartbeat reports an outage.
      return error instanceof UnusableLog ? error.message : null
    }
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#lease.close()
    for (const link of this.#links) link.close()
  }

  #run(script: string, values: readonly (string | number | Buffer)[]): Promise<unknown> {
    return this.#links[0].script(script, this.#keys, values)
  }

  #allHung(replicas: readonly Replica[]): boolean {
    return replicas.every(replica => this.#replicas.isHung(replica))
  }

  /** WAIT covers only its own connection's writes, but a replica that has a later write has all before it. */
  #replicate(): Promise<boolean> {
    return this.#links[2].call(async redis => {
      const [role, , replicas] = (await redis.role()) as Role
      if (role !== 'master') return false
      if (this.#allHung(replicas)) return true
      await redis.hincrby(this.#keys[0], 'secured', 1)
      return (await redis.wait(1, BLOCK_MS)) > 0
    })
  }

  async #keepFollowing(listener: (head: number) => void): Promise<void> {
    const stream = this.#keys[1]
    let last = '$'
    while (!this.#closed) {
      try {
        const found = await this.#links[1].call(redis => redis.xread('BLOCK', BLOCK_MS, 'STREAMS', stream, last))
        const id = found?.[0]?.[1].at(-1)?.[0]
        last = id ?? last
        if (id) listener(versionOf(id))
      } catch {
        // The heartbeat reports the outage.
        last = '$'
        await sleep(100)
      }
    }
  }
}

function versionOf(id: Buffer | string): number {
  return Number.parseInt(String(id), 10)
}
