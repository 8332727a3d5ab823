/** A node's channels: those that it was started with, and those that the desk adds and removes while it runs. */

import Router from '@koa/router'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Logger } from 'pino'
import type { Routes } from '../delivery/http/server.js'
import { openChannel } from './open-channel.js'
import { type OpenSite, openSite, type SharedParts } from './open-site.js'
import type { ChannelPlan, NodeSettings } from './plan.js'
import { furtherPlan } from './plan.js'
import { CHANNELS } from './settings.js'

export class Sites {
  /** The default channel first. */
  readonly open: OpenSite[] = []
  readonly fixed: readonly string[]
  readonly #settings: NodeSettings
  readonly #plans: readonly ChannelPlan[]
  readonly #parts: SharedParts
  readonly #logger: Logger
  readonly #inTurn: LimitFunction = pLimit(1)
  #unsubscribe: (() => void) | undefined

  /** `plans` has the default channel first. */
  constructor(plans: readonly [ChannelPlan, ...ChannelPlan[]], parts: Omit<SharedParts, 'sites'>, logger: Logger) {
    this.#settings = plans[0]
    this.#plans = plans
    this.fixed = this.#plans.map(({ name }) => name)
    this.#parts = { ...parts, sites: this }
    this.#logger = logger
  }

  /** They pass each request to its channel's router, as that stands just then. */
  get routes(): Routes {
    const dispatch: ReturnType<Router['routes']> = (context, next) => {
      const path = `${context.path.toLowerCase()}/`
      const site = this.open.findLast(({ plan }) => path.startsWith(`${plan.base.toLowerCase()}/`))
      return site ? site.router.routes()(context, next) : next()
    }
    return { routes: () => dispatch, allowedMethods: () => new Router().allowedMethods() }
  }

  async openAll(): Promise<void> {
    for (const plan of [...this.#plans, ...this.#addedPlans()]) await this.#open(plan)
  }

  /** Opens the feeds, and follows the desk from then on. */
  async start(): Promise<void> {
    for (const { opened } of this.open) await opened.start()
    const follow = (): void => void this.#inTurn(() => this.#follow())
    this.#unsubscribe = this.#parts.records.subscribe(name => name === CHANNELS.name && follow())
    follow()
  }

  /** Those too that are about to open. */
  names(): string[] {
    return [...this.fixed, ...this.#addedPlans().map(({ name }) => name)]
  }

  settled(): Promise<void> {
    return this.#inTurn(() => {})
  }

  async close(): Promise<void> {
    this.#unsubscribe?.()
    await this.#inTurn(() => Promise.all(this.open.map(site => site.close())))
  }

  #addedPlans(): ChannelPlan[] {
    const names = this.#parts.records.read(CHANNELS)
    const added = names.filter(name => !this.fixed.some(fixed => fixed.toLowerCase() === name))
    return added.map(name => furtherPlan(this.#settings, name))
  }

  async #open(plan: ChannelPlan): Promise<OpenSite> {
    const logger = this.#logger.child({ channel: plan.name })
    const opened = await openChannel(plan, logger)
    const site = await openSite(plan, opened, this.#parts, logger)
    this.open.push(site)
    return site
  }

  async #follow(): Promise<void> {
    const note = (error: Error): void => this.#logger.error(`Cannot open or close a channel: ${error.message}`)
    const wanted = this.#addedPlans()
    const kept = this.names()
    for (const site of this.open.filter(({ plan }) => !kept.includes(plan.name))) {
      this.open.splice(this.open.indexOf(site), 1)
      site.streams.dismiss(0)
      await site.close().catch(note)
    }
    for (const plan of wanted.filter(({ name }) => !this.open.some(site => site.plan.name === name))) {
      await this.#open(plan)
        .then(({ opened }) => opened.start())
        .catch(note)
    }
  }
}
