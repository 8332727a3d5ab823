/** Which sessions the public may see. Hiding takes effect at once, whatever the delay. */
import { type Cover, coverOf } from '../../store/archive/record.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { noSuchSession } from '../render/past.js'
import type { ChannelSite } from './channel-site.js'

type Source = Pick<ChannelSite, 'channel' | 'cache'>

export function isHidden({ channel, cache }: Source, id: string): boolean {
  const { info } = channel.newest.session
  return id === info.id ? info.hidden : !!cache.archiveAt(channel.newest).cover(id)?.info.hidden
}

export function unlessHidden(source: Source, id: string): string {
  if (isHidden(source, id)) throw noSuchSession(id)
  return id
}

/** `latest` stands for the session on show. No id can be that word, since each begins with its date. */
export function sessionIdOf(source: Source, shown: Snapshot, asked: string): string {
  return unlessHidden(source, asked === 'latest' ? shown.session.info.id : asked)
}

/** The archive as it stood at a snapshot, with the session on show as its newest. */
export function coversAt(source: Source, snapshot: Snapshot): Cover[] {
  const { session } = snapshot
  const past = source.cache
    .archiveAt(snapshot)
    .covers()
    .filter(({ info }) => info.id !== session.info.id)
  const shown = session.rows.length > 0 && !isHidden(source, session.info.id) ? [coverOf(session, 0)] : []
  return [...past, ...shown].filter(({ info }) => !info.hidden)
}
