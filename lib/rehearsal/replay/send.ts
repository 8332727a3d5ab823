/** Speaks to a node as a timekeeper would: the right bytes at the right moment. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import { rest } from '../../feeds/transports/back-off.js'
import { destinationFor, type Line } from './destination.js'

/** Nobody wants to sit through the lunch break. */
const DEAD_WAIT_MS = 10_000

export interface TimedChunk {
  /** On any clock that does not go back. */
  readonly atMs: number
  readonly bytes: Uint8Array | string
  /** Chunks that name different connections travel apart, and `last` ends its own. */
  readonly connection?: string
  readonly last?: boolean
}

export interface Pace {
  /** 1 where left out. */
  readonly speed?: number
  /** The same wait after every chunk, in place of their own times; 0 is flat out. */
  readonly intervalMs?: number
}

export interface SendOptions extends Pace {
  /** `tcp://HOST:PORT`, `http(s)://…/ingest` or `listen://HOST:PORT`. */
  readonly to: string
  readonly token?: string
  /** Ends the sending early, and without an error. */
  readonly signal?: AbortSignal
}

/** How long after a chunk the next one is due. */
export function waitBetween(earlierMs: number, laterMs: number, { speed = 1, intervalMs }: Pace): number {
  return intervalMs ?? Math.min(laterMs - earlierMs, DEAD_WAIT_MS) / speed
}

/** Resolves once the other side has taken all of it. */
export async function sendChunks(
  chunks: AsyncIterable<TimedChunk> | Iterable<TimedChunk>,
  options: SendOptions,
): Promise<void> {
  const { signal = new AbortController().signal } = options
  const destination = await destinationFor(options.to, options.token)
  const lines = new Map<string, Line>()
  let previous: { readonly atMs: number; readonly due: number } | undefined
  signal.addEventListener('abort', destination.abandon)
  try {
    for await (const { atMs, bytes, connection = '', last } of chunks) {
      // Counted from when the previous chunk was due, so that late timers do not add up.
      let due = previous ? previous.due + (last ? 0 : waitBetween(previous.atMs, atMs, options)) : 0
      const early = due - performance.now()
      await (early > 0 ? rest(early, signal) : nextTurn())
      if (signal.aborted) return
      const line = lines.get(connection) ?? (await destination.open())
      lines.set(connection, line)
      if (!previous) due = performance.now()
      previous = { atMs, due }
      if (bytes.length > 0) await line.write(bytes)
      if (last && lines.delete(connection)) await line.end()
    }
    for (const line of lines.values()) await line.end()
    await destination.finish?.()
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    signal.removeEventListener('abort', destination.abandon)
    destination.abandon()
  }
}
