import type { HttpError } from '../../base/http-error.js'
import type { Kind } from '../../timing/model/reading.js'
import type { Session, Snapshot, Topic } from '../../timing/model/snapshot.js'
import type { ReadableArchive } from './archive-history.js'
import type { Destination } from './navigation.js'
import type { PageContext } from './page.js'
import type { Part } from './parts.js'
import type { Parameters, Query } from './query.js'
import { withCarsMeant } from './typed-cars.js'
import { type Translate, wordsIn } from './words.js'

/** What is fixed about a channel's pages. */
export interface Site {
  /** Empty for the default channel, else `/channels/NAME`. */
  readonly base: string
  readonly epoch: string
  readonly menu: readonly Destination[]
  /** The operator's own columns of the table, by kind of session. */
  readonly columns: Readonly<Partial<Record<Kind, readonly string[]>>>
  readonly club?: ShownClub
  /** The names of all the node's channels, the default one first. */
  readonly channels?: readonly string[]
}

/** All that a view may look at. Its bytes depend on nothing else, not even the time, so every node gives the same. */
export interface Scene {
  readonly site: Site
  readonly session: Session
  readonly silentSince: number | null
  /** The view's version, which is also the instant, in milliseconds, at which it last changed. */
  readonly version: number
  readonly query: Query
  readonly t: Translate
  /** The archive as it stood then. Without it, as it stands. */
  readonly archive?: ReadableArchive
  /** Since when this node has been cut off from the log. Never set for a page's parts. */
  readonly staleSince?: number | undefined
}

interface Source {
  /** What it shows. It must not read any other topic, or it would change without a new version. */
  readonly topics: readonly Topic[]
  /** Beyond `class` and `lang`. The path's own parameters are named here too. */
  readonly parameters?: Parameters
  /** A digest of what it alone depends on outside the log. When that changes, only its own pages reload. */
  readonly edition?: string
}

/** A live page. Its fragments are at `/fragments/NAME`, and its notices at `/events?view=NAME`. */
export interface View extends Source {
  readonly name: string
  readonly path: string
  /** In views/. It extends page.njk and places each part as `{{ parts.ID | safe }}`. */
  readonly template: string
  /** Parameters that shape the page but not its parts. */
  readonly pageParameters?: Parameters
  /** Its parts are the same for every `class=`, which its page only passes on. */
  readonly ignoresClass?: boolean
  /** Whether another site may show it in a frame. */
  readonly framable?: boolean
  /** For a screen that somebody works from: it is told of every change, where the crowd is told in steps. */
  readonly fullSpeed?: boolean
  /** Pinned to a session that has not begun, it stays live and is given an empty session, where others answer 404. */
  readonly awaitsSession?: boolean
  /** Why its page is a 404 for now. A browser is still given the page, which fills when its subject turns up. */
  missing?(scene: Scene): HttpError | undefined
  /** Always the same ids in the same order. May throw a `HttpError`. */
  parts(scene: Scene): readonly Part[]
  /** What else the template needs, `title` at least. `page` holds the parameters of the page alone. */
  context(scene: Scene, page: Query): PageContext
}

/** A live answer for programs. */
export type Document = Source & {
  readonly path: string
  /** Where it is a stream of lines, one for each version. */
  readonly streamPath?: string
  /** A page's path, at which curl and its kin are given this. */
  readonly terminalPath?: string
} & (
    | {
        /** Served as JSON or MessagePack, and trimmed by `fields=`. May throw a `HttpError`. */
        data(scene: Scene): object
      }
    | { readonly type: string; text(scene: Scene): string }
  )

/** After so many seconds without a sign of life, its page says that the connection is lost. */
export function patienceOf(view: View): number {
  return view.name === 'kiosk' ? 10 : 15
}

export function keepsFullSpeed(view: View, page: Query): boolean {
  return view.fullSpeed || page.pace === 'full' || page.screen === 'kiosk'
}

export function epochFor({ epoch }: Site, { edition }: Source): string {
  return edition ? `${epoch}${edition}` : epoch
}

export function versionOf(source: Source, snapshot: Snapshot): number {
  let version = 0
  for (const topic of source.topics) version = Math.max(version, snapshot.changed[topic])
  return version
}

export function sceneOf(site: Site, source: Source, snapshot: Snapshot, query: Query): Scene {
  const { session, silentSince } = snapshot
  return {
    site,
    session,
    silentSince,
    version: versionOf(source, snapshot),
    query: withCarsMeant(session, query),
    t: wordsIn(query.lang),
  }
}

/** A session that no longer changes, such as one from the archive. */
export function stillScene(site: Site, session: Session, query: Query): Scene {
  return {
    site,
    session,
    silentSince: null,
    version: session.clock?.at ?? 0,
    query: withCarsMeant(session, query),
    t: wordsIn(query.lang),
  }
}

export interface ShownImage {
  readonly src: string
  readonly width: number
  readonly height: number
}

export interface ShownClub {
  readonly name: string | undefined
  readonly style: string
  readonly logo: ShownImage | undefined
  readonly sponsors: readonly { readonly name: string; readonly url?: string; readonly logo?: ShownImage }[]
}
