/** The archive as it stood at an earlier snapshot, so that it tells a delayed viewer nothing ahead of their television. */

import type { Channel } from '../../live/channel.js'
import { HISTORY_MS } from '../../live/history.js'
import type { Archive } from '../../store/archive/archive.js'
import type { Cover } from '../../store/archive/record.js'
import type { Session, Snapshot } from '../../timing/model/snapshot.js'

export type ReadableArchive = Pick<Archive, 'cover' | 'covers' | 'list' | 'session'>

/** An archived session as it was until the desk acted on it. */
interface Superseded {
  readonly until: number
  readonly cover: Cover
  readonly session: Session
}

export class ArchiveHistory {
  readonly #archive: Archive
  readonly #channel: Channel
  #superseded: Superseded[] = []

  constructor(archive: Archive, channel: Channel) {
    this.#archive = archive
    this.#channel = channel
    // The archive takes a correction just before the entry that brought it is published.
    let amended: Omit<Superseded, 'until'>[] = []
    archive.beforeAmending((cover, session) => amended.push({ cover, session }))
    channel.subscribe(({ version }) => {
      if (amended.length + this.#superseded.length === 0) return
      const held = this.#superseded.filter(({ until }) => until > version - HISTORY_MS)
      this.#superseded = [...held, ...amended.map(each => ({ ...each, until: version }))]
      amended = []
    })
  }

  at(snapshot: Snapshot): ReadableArchive {
    const archive = this.#archive
    const { newest } = this.#channel
    if (snapshot === newest) return archive
    const unfinished = newest.earlierIds.filter(id => !snapshot.earlierIds.includes(id))
    const before = (id: string): Superseded | undefined =>
      this.#superseded.find(({ until, cover }) => until > snapshot.version && cover.info.id === id)
    const asItWas = (now: Cover | undefined): Cover | undefined => {
      if (!now || unfinished.includes(now.info.id)) return undefined
      // What the operator has hidden is hidden from everyone at once.
      return now.info.hidden ? now : (before(now.info.id)?.cover ?? now)
    }
    const cover = (id: string): Cover | undefined => asItWas(archive.cover(id))
    const covers = (): Cover[] => archive.covers().flatMap(now => asItWas(now) ?? [])
    return {
      cover,
      covers,
      list: () => covers().map(({ info }) => info),
      session: id => cover(id) && (before(id)?.session ?? archive.session(id)),
    }
  }
}
