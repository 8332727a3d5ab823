/** A channel's webhooks, and how their deliveries stand: two documents of the meeting. */

export interface WebhookV1 {
  readonly id: string
  readonly url: string
  /** `whsec_`, then the key in base64. */
  readonly secret: string
  readonly types: readonly string[]
  readonly class: string | null
  readonly delaySeconds: number
  /** It is sent the events after this id. */
  readonly after: string
}

export interface DeliveryV1 {
  readonly at: number
  readonly type: string
  readonly attempt: number
  readonly delivered: boolean
  /** The receiver's status, or why there was none. */
  readonly outcome: string
}

export interface ProgressV1 {
  /** The last event that was delivered, passed over or given up. */
  readonly after: string
  readonly givenUp: number
  /** The receiver has answered 410. */
  readonly gone: boolean
  /** Newest first. */
  readonly deliveries: readonly DeliveryV1[]
}

export type WebhooksV1 = readonly WebhookV1[]
/** By the webhook's id. */
export type ProgressesV1 = Readonly<Record<string, ProgressV1>>
