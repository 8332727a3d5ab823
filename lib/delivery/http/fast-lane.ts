/** A crowd asks for one fragment in one instant. After the first request, it is answered ahead of Koa, by its URL alone. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import type { Rendition } from '../render/rendition.js'
import { writeRendition } from './send.js'

const MAX_BYTES = 8 * 1024 * 1024
const OVERHEAD_BYTES = 2048

export class FastLane {
  hits = 0
  readonly #answers: LRUCache<string, { readonly rendition: Rendition; readonly caching: string }> = new LRUCache({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ rendition }) => rendition.length + OVERHEAD_BYTES,
  })

  /** Only for a URL whose meaning never changes. */
  hold(url: string, rendition: Rendition, caching: string): void {
    this.#answers.set(url, { rendition, caching })
  }

  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const held = request.method === 'GET' && this.#answers.get(request.url ?? '')
    if (!held) return false
    this.hits++
    writeRendition(request, response, held.rendition, held.caching)
    return true
  }
}
