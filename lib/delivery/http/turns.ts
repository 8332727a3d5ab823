/**
 * Node accepts one connection in each turn of its event loop, so long turns keep newcomers out. Costly work is done in short
 * slices, and between two of them the loop turns until nobody is left waiting.
 */
import { setImmediate as turn } from 'node:timers/promises'
import type { Context } from 'koa'
import pLimit, { type LimitFunction } from 'p-limit'

export const SLICE_MS = 8
/** Connections that never stop coming must not stop the work. */
const LONGEST_PAUSE_MS = 20

let connections = 0

export function countConnection(): void {
  connections++
}

export async function letOthersIn(): Promise<void> {
  const began = performance.now()
  let before: number
  do {
    before = connections
    await turn()
  } while (connections > before && performance.now() - began < LONGEST_PAUSE_MS)
}

/** Answers wait in line, for their turn at the node's time. Notices and ready patches do not, so they pass a wave of these. */
export class Queue {
  readonly #limit: LimitFunction = pLimit(1)
  readonly #sliceMs: number
  #sliceBegan: number = Number.NEGATIVE_INFINITY

  constructor(slices = 1) {
    this.#sliceMs = slices * SLICE_MS
  }

  answer(context: Pick<Context, 'writable'>, answer: () => void): Promise<void> {
    return this.#limit(async () => {
      if (performance.now() - this.#sliceBegan > this.#sliceMs) {
        await letOthersIn()
        this.#sliceBegan = performance.now()
      }
      if (context.writable) answer()
    })
  }
}
