/** All that a feature can add to a channel. lib/features/index.ts lists the features, and the core knows none of them. */

import type Router from '@koa/router'
import type { Logger } from 'pino'
import type { ChannelSite } from '../delivery/http/channel-site.js'
import type { StreamLimit } from '../delivery/http/stream-limit.js'
import type { Destination } from '../delivery/render/navigation.js'
import type { Document, Scene, Site, View } from '../delivery/render/view.js'
import type { Translate } from '../delivery/render/words.js'
import type { ActionPages } from '../desk/action-pages.js'
import type { Desk } from '../desk/desk.js'
import type { OperatorPages } from '../desk/operator-pages.js'
import type { Channel } from '../live/channel.js'
import type { Archive } from '../store/archive/archive.js'
import type { Records } from '../store/records/records.js'
import type { CircuitTerms } from '../timing/model/action.js'
import type { Session, SessionInfo } from '../timing/model/snapshot.js'
import type { SettledPlan } from './desk-settings.js'
import type { OpenChannel } from './open-channel.js'
import type { ChannelPlan } from './plan.js'

/** One running channel, as its features meet it. */
export interface Host {
  /** By its flags alone, and with the desk's settings under them as they stand now. */
  readonly given: ChannelPlan
  readonly plan: SettledPlan
  readonly records: Records
  readonly channel: Channel
  readonly archive: Archive
  readonly logger: Logger
  /** Its log and its feeds. */
  readonly opened: OpenChannel
  readonly streamLimit: StreamLimit
  /** The channels that were named at the start. */
  readonly fixedChannels: readonly string[]
  channelNames(): string[]
  /** For a feature that shows what the others offer, such as their panels. */
  readonly features: readonly Feature[]
  /** Resolves once every change at the desk so far is in force on this node. */
  settled(): Promise<void>
}

/** A box under the live table, with a link to the page that has more. */
export interface Panel {
  readonly id: string
  readonly path: string
  heading(t: Translate): string
  /** It is rendered again only when one of these is another object. */
  sources(scene: Scene): readonly unknown[]
  html(scene: Scene): string
}

/** An order of drivers that a grid can be drawn up by, such as a championship's standings. */
export interface Ranking {
  readonly id: string
  readonly name: string
  order(): readonly { readonly name: string; readonly number: string | null }[]
}

export type Stop = () => void | Promise<void>

/** Each member is optional. All but `start` run again whenever the shape changes, so they set no timer and subscribe to nothing. */
export interface Feature {
  /** Once for each channel, before its feeds open. What it gives is called when the channel closes. */
  start?(host: Host): Stop | undefined | Promise<Stop | undefined>
  /** As JSON, whatever its live pages depend on that does not come through the log. When that changes, open pages reload. */
  shape?(host: Host): unknown
  /** The same, where no other feature's live pages depend on it. Only its own reload. */
  ownShape?(host: Host): unknown
  /** What it adds to every page. */
  frame?(host: Host): Partial<Pick<Site, 'club' | 'columns'>>
  readonly menu?: Destination
  readonly panel?: Panel
  /** Each gets its page, fragments, notices, ETags, delay, languages and themes. */
  views?(host: Host): readonly View[]
  documents?(host: Host): readonly Document[]
  /** For pages that are not live. */
  routes?(router: Router, site: ChannelSite, host: Host): void
  desk?(pages: OperatorPages, host: Host): void
  /** Pages that a journalist may use too. Their forms append an action to the log. */
  journalists?(pages: ActionPages, host: Host): void
  rankings?(host: Host): readonly Ranking[]
  /** What a session that is not over is told of its track. With `undefined`, it keeps what it has been told. */
  terms?(host: Host, info: SessionInfo): CircuitTerms | undefined
  /** For "Needs a look" at the desk. */
  remarks?(host: Host, desk: Desk): readonly string[]
  /** What would follow if a session read otherwise, for the operator who is about to rule so. */
  consequences?(host: Host, before: Session, after: Session): readonly string[]
}

/** Something of which each channel has one, such as a cache. It is made when it is first asked for. */
export function perChannel<Thing>(make: (host: Host) => Thing): (host: Host) => Thing {
  const made = new WeakMap<Host, Thing>()
  return host => {
    if (!made.has(host)) made.set(host, make(host))
    return made.get(host) as Thing
  }
}
