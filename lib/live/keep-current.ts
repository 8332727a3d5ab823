import type { Logger } from 'pino'
import type { Archive } from '../store/archive/archive.js'
import type { Channel } from './channel.js'

const EVERY_MS = 1000

/** Saves the session on show once it is over or its feed is silent, for `export`. The result stops, after a last save. */
export function keepCurrent(channel: Channel, archive: Archive, logger: Logger): () => Promise<void> {
  let saved = 0
  const save = async (): Promise<void> => {
    const { session, changed } = channel.newest
    const version = Math.max(changed.banner, changed.table, changed.messages, changed.ticker)
    if (version === saved || session.rows.length === 0) return
    saved = version
    await archive
      .keepCurrent(session)
      .catch((error: Error) => logger.warn(`Cannot save the session for export: ${error.message}`))
  }
  const timer = setInterval(() => {
    const { session, silentSince } = channel.newest
    if (session.info.status !== 'live' || silentSince !== null) void save()
  }, EVERY_MS)
  return () => {
    clearInterval(timer)
    return save()
  }
}
