/** The pages at the top of every page, in their order. A phone shows the first few, and the rest under "More". */
import type { SessionInfo } from '../../timing/model/snapshot.js'
import type { SportRules } from '../../timing/sports/sport.js'
import { DEFAULT_SPORT, sportOf } from '../../timing/sports/sports.js'
import { type Query, withQuery } from './query.js'
import type { Site } from './view.js'
import type { Translate } from './words.js'

export interface Destination {
  readonly path: string
  name(t: Translate): string
  /** Whether it means anything in this sport. By default it does. */
  suits?(sport: SportRules): boolean
  /** It is not about one session, or is the way back to the live one, so `session=` is dropped. */
  readonly unpinned?: boolean
}

const withLaps = (sport: SportRules): boolean => sport.hasLaps

const DESTINATIONS: readonly Destination[] = [
  { path: '/', name: t => t('Timing'), unpinned: true },
  { path: '/home', name: t => t('Meeting'), unpinned: true },
  { path: '/splits', name: t => t('Splits'), suits: sport => sport.hasSplits },
  { path: '/map', name: t => t('Map'), suits: withLaps },
  { path: '/ticker', name: t => t('Ticker') },
  { path: '/sessions', name: t => t('Results'), unpinned: true },
  { path: '/strategy', name: t => t('Strategy'), suits: withLaps },
  { path: '/charts', name: t => t('Charts'), suits: withLaps },
  { path: '/commentary', name: t => t('Commentary'), suits: withLaps },
  { path: '/championship', name: t => t('Championship'), unpinned: true },
]

/** Without a session, those of the default sport. */
export function destinationsFor(info: Pick<SessionInfo, 'sport'> | undefined): readonly Destination[] {
  const sport = sportOf(info ?? { sport: DEFAULT_SPORT })
  return DESTINATIONS.filter(destination => destination.suits?.(sport) ?? true)
}

/** None where the node has only the one. */
export function channelLinks({ base, channels = [] }: Site, choices: Query, t: Translate): object[] {
  if (channels.length < 2) return []
  return channels.map((name, index) => {
    const to = index === 0 ? '' : `/channels/${name}`
    return { name: index === 0 ? t('Main') : name, href: withQuery(`${to}/`, choices), current: to === base }
  })
}
