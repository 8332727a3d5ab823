/**
 * What a test has learnt of a feed. Some sources, a replay among them, send the names once and not to each connection,
 * so the public feed goes on with the test's reader, as it would after any reconnection.
 */
import { LRUCache } from 'lru-cache'
import type { Feed } from '../feeds/feed.js'
import type { IntakeSettings } from '../feeds/intake.js'

type ReadAs = Pick<IntakeSettings, 'format' | 'encoding' | 'kind'>

function keyOf(feed: string, { format, encoding, kind }: ReadAs): string {
  return JSON.stringify([feed, format, encoding, kind])
}

export class TestedFeeds {
  readonly #readers: LRUCache<string, Promise<Feed>> = new LRUCache({ max: 16, ttl: 5 * 60_000 })

  keep(feed: string, readAs: ReadAs, reader: Promise<Feed> | undefined): void {
    this.#readers.set(keyOf(feed, readAs), reader)
  }

  take(feed: string, readAs: ReadAs): Promise<Feed> | undefined {
    const reader = this.#readers.get(keyOf(feed, readAs))
    this.#readers.delete(keyOf(feed, readAs))
    return reader
  }
}
