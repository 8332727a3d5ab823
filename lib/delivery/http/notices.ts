/** Tells a channel's streams of each new version: some as soon as the node can bear, and the crowd in steps. */
import type { Logger } from 'pino'
import type { Channel } from '../../live/channel.js'
import type { Audience } from './audience.js'
import { type NoticeForm, snapshotAfter } from './channel-site.js'
import { LoopWatch, Pace } from './pacing.js'
import { type Due, Rounds } from './round.js'
import { GRID_MS, SETTLE_MS, Stretch, stepBy } from './steps.js'
import type { Streams } from './streams.js'
import type { Warmer } from './warming.js'

/** How closely delayed viewers follow. */
const TICK_MS = GRID_MS / 2
/** With nobody delayed or in steps, only beats and skipped streams wait for a tick. Waking costs too. */
const IDLE_TICK_MS = 2 * GRID_MS

export interface NoticeOptions {
  readonly form: NoticeForm
  readonly warmers: readonly Warmer[]
  /** Told how long each round was overdue. */
  readonly noticed: (waitedMs: number) => void
  readonly logger: Logger
}

export class Notices {
  readonly #channel: Channel
  readonly #streams: Streams
  readonly #options: NoticeOptions
  readonly #rounds: Rounds
  readonly #pace: Pace = new Pace(new LoopWatch())
  readonly #stretch: Stretch = new Stretch()
  readonly #unsubscribe: () => void
  #timer: NodeJS.Timeout | undefined
  #underWay = false
  /** A version is the instant of its entry, so this is also since when it has waited. */
  #oldestUnannounced: number | undefined
  /** Audiences in steps whose notice is on its way. */
  readonly #inRound: Set<Audience> = new Set()
  #stepping = false
  #troubled = false

  constructor(channel: Channel, streams: Streams, options: NoticeOptions) {
    this.#channel = channel
    this.#streams = streams
    this.#options = options
    this.#rounds = new Rounds(options.form, options.warmers)
    this.#unsubscribe = channel.subscribe(({ version }) => {
      this.#oldestUnannounced ??= version
      this.#wake()
      this.#stepSoon()
    })
    this.#tick()
  }

  get spacingMs(): number {
    return Math.max(this.#pace.spacingMs(performance.now()), this.#stretch.addedMs)
  }

  close(): void {
    this.#unsubscribe()
    clearTimeout(this.#timer)
  }

  #wake(): void {
    if (this.#underWay) return
    this.#underWay = true
    // The entries of one write are all folded first.
    setImmediate(() => this.#whenPaced())
  }

  #whenPaced(): void {
    const waitMs = this.#pace.waitMs(performance.now())
    if (waitMs > 0) {
      setTimeout(() => this.#whenPaced(), waitMs)
      return
    }
    const oldest = this.#oldestUnannounced
    this.#oldestUnannounced = undefined
    const paced = this.#streams.prompt.filter(({ spec }) => !spec.steps)
    const due = paced
      .map(audience => ({ audience, snapshot: snapshotAfter(this.#channel, audience.spec.delayMs) }))
      .filter(({ audience, snapshot }) => audience.isBehind(snapshot))
    const share = paced.reduce((sum, { sockets }) => sum + sockets.size, 0) / this.#streams.count
    if (due.length > 0) this.#pace.roundBegins(performance.now(), share)
    void this.#tell(due, oldest).then(() => {
      this.#underWay = false
      if (this.#oldestUnannounced !== undefined) this.#wake()
    })
  }

  #stepSoon(): void {
    if (this.#stepping) return
    this.#stepping = true
    setImmediate(() => {
      this.#stepping = false
      this.#step(this.#streams.prompt)
    })
  }

  #step(audiences: readonly Audience[]): void {
    const now = this.#channel.now()
    const due: Due[] = []
    for (const audience of audiences) {
      const { steps, delayMs } = audience.spec
      if (!steps || this.#inRound.has(audience)) continue
      const step = stepBy(now - delayMs, steps, this.#stretch.factorAt(now - delayMs))
      if (step <= audience.lastStep) continue
      const stepped = this.#channel.asOf(step)
      // After a step that brought nothing, the next change need not wait.
      const snapshot = delayMs > 0 || audience.isBehind(stepped) ? stepped : this.#channel.newest
      if (!audience.isBehind(snapshot)) continue
      // Nobody may have been watching that long ago, and a busy node has no time to render its past at every step.
      const isLeftOut = stepBy(now - delayMs, steps, this.#stretch.factorAt(now)) <= audience.lastStep
      if (isLeftOut && !audience.costsNothing(snapshot)) continue
      audience.lastStep = step
      this.#inRound.add(audience)
      due.push({ audience, snapshot })
    }
    void this.#tell(due, now).then(() => {
      for (const { audience } of due) this.#inRound.delete(audience)
    })
  }

  async #tell(due: readonly Due[], dueAt: number | undefined): Promise<void> {
    if (due.length === 0) return
    const { noticed, logger } = this.#options
    await this.#rounds.tell(due).catch((error: unknown) => logger.error({ err: error }, 'A round of notices failed.'))
    if (dueAt !== undefined) noticed(Math.max(0, this.#channel.now() - dueAt))
  }

  #tick(): void {
    const { audiences } = this.#streams
    const timed = audiences.some(({ spec }) => spec.steps || spec.delayMs > 0)
    this.#stretch.look(this.#channel.now())
    if (timed) {
      this.#wake()
      this.#step(audiences)
    }
    const troubled = this.#channel.trouble !== null
    for (const audience of audiences) audience.tend(troubled !== this.#troubled)
    this.#troubled = troubled
    const everyMs = timed ? TICK_MS : IDLE_TICK_MS
    // Just after a step has settled, since a timer may be a millisecond early.
    this.#timer = setTimeout(() => this.#tick(), everyMs - ((this.#channel.now() - SETTLE_MS) % everyMs) + 2).unref()
  }
}
