/** Sends one webhook its events, in order. Its queue is a position in the journal, so a dead receiver costs no memory. */
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Journal } from '../events/index.js'
import { type Event, eventJson, type Interest, idOf, isWanted, type Position, positionOf } from '../events/index.js'
import { type Progress, type Webhook, type Webhooks, withDelivery } from './documents.js'
import { post } from './post.js'

export interface Patience {
  /** The waits between the attempts at one event. The last repeats. */
  readonly retriesMs: readonly number[]
  /** An event that has waited longer is given up. */
  readonly oldestMs: number
}

export interface Sending {
  readonly webhooks: Webhooks
  readonly journal: Pick<Journal, 'read'>
  readonly logger: Logger
  readonly patience?: Patience
  isHidden(session: string): boolean
}

/** The waits stay short, since a race's later events queue behind this one. */
const PATIENCE: Patience = { retriesMs: [1000, 5000, 30_000, 120_000, 300_000], oldestMs: 24 * 3_600_000 }
/** These refuse the event itself, which must not hold up the others for a day. */
const REFUSALS: readonly (number | null)[] = [400, 413, 422]
const IDLE_MS = 100
const EVENTS_A_TURN = 200
/** So far on, a position is worth storing even though nothing was sent. */
const UNRECORDED_EVENTS = 5000
const GONE = 410

/** Runs until `goesOn` says no, or the receiver says that it is gone. */
export async function deliver(hook: Webhook, sending: Sending, goesOn: () => boolean): Promise<void> {
  const { webhooks, journal, logger, patience = PATIENCE } = sending
  const interest: Interest = { types: hook.types, class: hook.class ?? undefined }
  const delayMs = hook.delaySeconds * 1000
  const stored = webhooks.progressOf(hook)
  let [after, { givenUp, gone }]: [Position, Progress] = [positionOf(stored.after) ?? [0, 0], stored]
  let unrecorded = 0

  const record = async (edit = (progress: Progress): Progress => progress): Promise<void> => {
    unrecorded = 0
    // A full disk must not stop the sending. At worst a restart sends some again, under the same ids.
    await webhooks
      .record(hook, progress => ({ ...edit(progress), after: idOf(after), givenUp, gone }))
      .catch((error: Error) => logger.debug(`A webhook's progress was not stored: ${error.message}`))
  }
  const wait = async (ms: number): Promise<void> => {
    for (const end = performance.now() + ms; performance.now() < end && goesOn(); )
      await sleep(IDLE_MS, undefined, { ref: false })
  }
  const isTooOld = (event: Event): boolean => Date.now() - delayMs - event.position[0] > patience.oldestMs
  const send = async (event: Event): Promise<void> => {
    for (let attempt = 1; goesOn(); attempt++) {
      const { status, delivered, outcome, retryAfterMs } = await post(
        hook,
        idOf(event.position),
        eventJson(event, interest),
      )
      const usualMs = patience.retriesMs[attempt - 1] ?? patience.retriesMs.at(-1) ?? 0
      const retryMs = Math.max(usualMs * (1 + Math.random() / 10), retryAfterMs)
      const refused = REFUSALS.includes(status) && attempt >= patience.retriesMs.length
      gone = status === GONE
      const done = delivered || gone || refused || isTooOld(event)
      if (done) after = event.position
      if (done && !delivered) {
        givenUp++
        logger.warn(`Webhook ${hook.id} was not given event ${idOf(after)}. ${outcome}.`)
      }
      await record(progress =>
        withDelivery(progress, { at: Date.now(), type: event.type, attempt, delivered, outcome }),
      )
      if (done) return
      await wait(Math.min(retryMs, patience.oldestMs))
    }
  }

  while (goesOn() && !gone) {
    const [events, hadGivenUp] = [journal.read(after, delayMs, EVENTS_A_TURN), givenUp]
    for (const event of events) {
      if (!goesOn() || gone) return
      const wanted = isWanted(event, interest) && !sending.isHidden(event.session)
      if (wanted && !isTooOld(event)) await send(event)
      else [after, givenUp, unrecorded] = [event.position, givenUp + Number(wanted), unrecorded + 1]
    }
    if (unrecorded >= (givenUp > hadGivenUp ? 1 : UNRECORDED_EVENTS) && goesOn()) await record()
    await (events.length > 0 ? breathe() : wait(IDLE_MS))
  }
}
