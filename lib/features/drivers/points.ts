import type { Translate } from '../../delivery/render/words.js'
import type { PublishedStandings } from '../championship/index.js'

/** One driver's place in one championship. */
export interface Points {
  readonly championship: string
  readonly href: string
  readonly name: string
  readonly position: number
  readonly points: number
}

export function pointsIn({ name, drivers }: PublishedStandings, href: string, t: Translate): Points[] {
  const championship = name ?? t('Championship')
  return drivers.map(({ displayName, position, points }) => ({
    championship,
    href,
    name: displayName,
    position,
    points,
  }))
}
