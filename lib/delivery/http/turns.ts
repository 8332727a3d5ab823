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

/** One line has it at a time. Else each would fill the others' pauses, and a turn would again let only one connection in. */
const floor: LimitFunction = pLimit(1)

/** Work waits in line for the node's time. The lines take turns, so a wave in one holds up no other. */
export class Queue {
  readonly #waiting: (() => void)[] = []
  readonly #sliceMs: number

  constructor(slices = 1) {
    this.#sliceMs = slices * SLICE_MS
  }

  run<Result>(work: () => Result): Promise<Result> {
    const called = new Promise<void>(call => {
      if (this.#waiting.push(call) === 1) void floor(() => this.#takeTurn())
    })
    return called.then(work)
  }

  /** Not for someone who has left meanwhile. */
  answer(context: Pick<Context, 'writable'>, answer: () => void): Promise<void> {
    return this.run(() => (context.writable ? answer() : undefined))
  }

  async #takeTurn(): Promise<void> {
    await letOthersIn()
    const ends = performance.now() + this.#sliceMs
    do {
      // The work is done while this waits.
      await this.#waiting[0]?.()
      this.#waiting.shift()
    } while (this.#waiting.length > 0 && performance.now() < ends)
    if (this.#waiting.length > 0) void floor(() => this.#takeTurn())
  }
}
