/** The menu at the top of every page. A phone shows the first few, and the rest under "More". */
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

/** Without a session, those of the default sport. */
export function destinationsFor(
  menu: readonly Destination[],
  info: Pick<SessionInfo, 'sport'> | undefined,
): readonly Destination[] {
  const sport = sportOf(info ?? { sport: DEFAULT_SPORT })
  return menu.filter(destination => destination.suits?.(sport) ?? true)
}

/** None where the node has only the one. */
export function channelLinks({ base, channels = [] }: Site, choices: Query, t: Translate): object[] {
  if (channels.length < 2) return []
  return channels.map((name, index) => {
    const to = index === 0 ? '' : `/channels/${name}`
    return { name: index === 0 ? t('Main') : name, href: withQuery(`${to}/`, choices), current: to === base }
  })
}
