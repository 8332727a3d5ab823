/** What each entry made happen, as a stream that resumes where it was cut. */

import { join } from 'node:path'
import type { Feature, Host, Stop } from '../../site/feature.js'
import { clearDamagedEvents } from './damage.js'
import type { Journal } from './journal.js'
import { openJournal } from './journal.js'
import { addEventRoutes } from './routes.js'
import { EventStreams } from './streams.js'

export {
  EVENT_TYPES,
  type Event,
  endOf,
  eventJson,
  type Interest,
  idOf,
  isWanted,
  type Position,
  positionOf,
} from './event.js'
export type { Journal } from './journal.js'

const opened: WeakMap<Host, { readonly journal: Journal; readonly streams: EventStreams }> = new WeakMap()

/** None where its store is damaged and has to stay. */
export function journalOf(host: Host): Journal | undefined {
  return opened.get(host)?.journal
}

export const eventsFeature: Feature = {
  async start(host): Promise<Stop | undefined> {
    const { plan, channel, streamLimit, logger } = host
    const folder = join(plan.folder, 'events')
    if (!(await clearDamagedEvents(folder, logger))) return undefined
    const journal = openJournal(folder, channel, host.opened.log, logger)
    if (journal) opened.set(host, { journal, streams: new EventStreams(journal, streamLimit, logger) })
    return () => journal?.close()
  },
  routes(router, site, host): void {
    const streams = opened.get(host)?.streams
    if (streams) addEventRoutes(router, site, streams)
  },
}
