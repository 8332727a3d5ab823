/** What each form of the relay's page does. A form that refuses throws a `Fault`, and has changed nothing. */
import { isAbsolute } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Fault } from '../../base/fault.js'
import type { Trial } from '../../features/setup/trial.js'
import { chooseFormat } from '../../feeds/formats.js'
import { destinationIn, holdsCode } from '../../feeds/relay/connection-code.js'
import type { Destination } from '../../feeds/relay/courier.js'
import { schemeOf, withoutSecrets, withScheme } from '../../feeds/transports/address.js'
import { allowList } from '../../feeds/transports/listen.js'
import type { FeedSettings } from './settings.js'
import type { Station } from './station.js'

/** What the page shows after a form. It stays in the relay, so that no secret has to pass through a page again. */
export interface Outcome {
  readonly done?: string
  readonly problem?: string
  /** The timekeeper's form as it was sent. */
  readonly feed?: FeedSettings
  readonly trial?: Trial
  /** A code that waits for a yes. */
  readonly offer?: { readonly destination: Destination; readonly trouble: string | null; readonly moves: boolean }
}

/** `earlier` is the outcome that the form stood on. */
export type Form = (station: Station, fields: URLSearchParams, earlier: Outcome) => Promise<Outcome>

const CODE_TAKEN: Outcome = { done: 'The code is saved.' }
const FEED_TAKEN: Outcome = { done: "The timekeeper's address is saved." }
export const STALE = 'This page was out of date, so nothing was done. It now shows how things stand.'

async function pasteCode(station: Station, fields: URLSearchParams): Promise<Outcome> {
  const [destination, present] = [destinationIn(fields.get('code') ?? ''), station.destination]
  const { trouble, turnedAway } = await station.knock(destination)
  if (turnedAway) throw new Fault('The server refuses this code: it has been revoked. Get a new one from the desk.')
  const moves = present !== undefined && present.url.href !== destination.url.href
  if (present && (moves || trouble !== null)) return { offer: { destination, trouble, moves } }
  await station.sendTo(destination, true)
  return CODE_TAKEN
}

async function useCode(station: Station, fields: URLSearchParams, { offer }: Outcome): Promise<Outcome> {
  if (!offer) throw new Fault(STALE)
  await station.sendTo(offer.destination, fields.get('backlog') !== 'leave')
  return CODE_TAKEN
}

function feedIn(fields: URLSearchParams, present: FeedSettings | undefined): FeedSettings {
  // Windows puts quotes around a path that it copies.
  const line = (name: string): string => (fields.get(name) ?? '').trim().replace(/^"(.*)"$/, '$1')
  if ([...fields.values()].some(holdsCode))
    throw new Fault("That is a connection code. It goes in the box for the code, and not in the timekeeper's.")
  const typed = line('address')
  return {
    address: present && typed === withoutSecrets(present.address) ? present.address : typed,
    allow: line('allow').match(/[^\s,;]+/g) ?? [],
    ...(line('encoding') && { encoding: line('encoding') }),
    ...(line('format') && { format: line('format') }),
  }
}

async function testFeed(station: Station, fields: URLSearchParams): Promise<Outcome> {
  const present = station.settings.feed
  const feed = feedIn(fields, present)
  try {
    if (!schemeOf(feed.address) && !isAbsolute(feed.address))
      throw new Fault('Give an address with its port, as in 192.168.1.20:50000, or the whole path of a file.')
    allowList(feed.allow)
    new TextDecoder(feed.encoding)
    // A second connection could take the first one's place, and a port cannot be opened twice.
    if (!present || withScheme(present.address) !== withScheme(feed.address))
      return { feed, trial: await station.test(feed) }
    if (isDeepStrictEqual(feed, present)) return { done: 'This address is in use already. Below is how it is doing.' }
    await chooseFormat(feed.format)
    await station.listenTo(feed)
    return FEED_TAKEN
  } catch (error) {
    return { feed, problem: (error as Error).message }
  }
}

async function useFeed(station: Station, _: URLSearchParams, { feed, trial }: Outcome): Promise<Outcome> {
  if (!feed || !trial) throw new Fault(STALE)
  await station.listenTo(feed)
  return FEED_TAKEN
}

export const FORMS: ReadonlyMap<string, Form> = new Map([
  ['/code', pasteCode],
  ['/code/use', useCode],
  ['/feed/test', testFeed],
  ['/feed/use', useFeed],
])
