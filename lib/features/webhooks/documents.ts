/** A channel's webhooks and their progress, in the meeting: so every node has both. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { DeliveryV1, ProgressesV1, ProgressV1, WebhooksV1, WebhookV1 } from './stored/v1.js'

export type Webhook = WebhookV1
export type Progress = ProgressV1
export type Delivery = DeliveryV1

const WEBHOOKS: RecordKind<WebhooksV1> = {
  name: 'webhooks',
  format: new StoredFormat('webhooks'),
  empty: [],
  lists: { '': ({ id }: Webhook) => id },
}
const PROGRESS: RecordKind<ProgressesV1> = {
  name: 'deliveries',
  format: new StoredFormat('deliveries'),
  empty: {},
}
const DELIVERIES_KEPT = 10

export function withDelivery(progress: Progress, delivery: Delivery): Progress {
  return { ...progress, deliveries: [delivery, ...progress.deliveries].slice(0, DELIVERIES_KEPT) }
}

export class Webhooks {
  readonly records: Records
  readonly #list: RecordKind<WebhooksV1>
  readonly #progress: RecordKind<ProgressesV1>

  constructor(records: Records, channel: string) {
    this.records = records
    this.#list = recordOf(WEBHOOKS, channel)
    this.#progress = recordOf(PROGRESS, channel)
  }

  get all(): readonly Webhook[] {
    return this.records.read(this.#list)
  }

  async change(edit: (all: readonly Webhook[]) => readonly Webhook[]): Promise<void> {
    await this.records.change(this.#list, edit)
  }

  progressOf({ id, after }: Webhook): Progress {
    return this.records.read(this.#progress)[id] ?? { after, givenUp: 0, gone: false, deliveries: [] }
  }

  /** The progress of a webhook that has been removed goes with the next write. */
  async record({ id }: Webhook, edit: (progress: Progress) => Progress): Promise<void> {
    const next = (hook: Webhook): Progress => (hook.id === id ? edit(this.progressOf(hook)) : this.progressOf(hook))
    await this.records.change(this.#progress, () => Object.fromEntries(this.all.map(hook => [hook.id, next(hook)])))
  }
}
