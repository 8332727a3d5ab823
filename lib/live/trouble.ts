import type { Logger } from 'pino'

/** The log is away, or the disk is full. */
export interface Trouble {
  readonly since: number
  readonly cause: string
}

type Part = 'log' | 'pulse' | 'archive'

/** Reports a fault once when it begins and once when it is over, however often it is met in between. */
export class Troubles {
  readonly #logger: Logger
  readonly #parts: Map<Part, Trouble> = new Map()

  constructor(logger: Logger) {
    this.#logger = logger
  }

  get oldest(): Trouble | null {
    return this.#parts.values().next().value ?? null
  }

  has(part: Part): boolean {
    return this.#parts.has(part)
  }

  raise(part: Part, error: unknown): void {
    if (this.#parts.has(part)) return
    const cause = (error as Error).message
    if (this.oldest?.cause !== cause) this.#logger.error(cause)
    this.#parts.set(part, { since: this.oldest?.since ?? Date.now(), cause })
  }

  clear(part: Part): void {
    if (this.#parts.delete(part) && this.#parts.size === 0) this.#logger.info('The log is in order again.')
  }
}
