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

async function letOthersIn(): Promise<void> {
  const began = performance.now()
  let before: number
  do {
    before = connections
    await turn()
  } while (connections > before && performance.now() - began < LONGEST_PAUSE_MS)
}

/** Work waits in line for its turn at the node's time. Each line gets its turns, so a wave in one holds up no other. */
export class Queue {
  readonly #limit: LimitFunction = pLimit(1)
  readonly #sliceMs: number
  #sliceBegan: number = Number.NEGATIVE_INFINITY

  constructor(slices = 1) {
    this.#sliceMs = slices * SLICE_MS
  }

  run<Result>(work: () => Result): Promise<Result> {
    return this.#limit(async () => {
      if (performance.now() - this.#sliceBegan > this.#sliceMs) {
        await letOthersIn()
        this.#sliceBegan = performance.now()
      }
      return work()
    })
  }

  /** Not for someone who has left meanwhile. */
  answer(context: Pick<Context, 'writable'>, answer: () => void): Promise<void> {
    return this.run(() => (context.writable ? answer() : undefined))
  }
}
