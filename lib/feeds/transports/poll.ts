/** Looks again and again at something that the timekeeper overwrites, and reads it whole when it is new. */
import { causeOf } from '../../base/cause.js'
import type { Inlet } from '../inlet.js'
import { rest } from './back-off.js'

export interface Polled {
  /** The whole content, or `undefined` where there is nothing new. */
  look(signal: AbortSignal): Promise<Uint8Array | undefined>
}

export function poll(inlet: Inlet, polled: Polled, everyMs: number): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping

  async function keepLooking(): Promise<void> {
    inlet.watch.is('waiting')
    while (!signal.aborted) {
      const due = performance.now() + everyMs
      try {
        const content = await polled.look(signal)
        inlet.watch.is('connected')
        if (content && !signal.aborted) await inlet.read([content])
      } catch (error) {
        if (!signal.aborted) inlet.watch.fails(`Trying again, as ${causeOf(error)}.`)
      }
      await rest(Math.max(0, due - performance.now()), signal)
    }
  }

  const running = keepLooking()
  return () => {
    stopping.abort()
    return running
  }
}
