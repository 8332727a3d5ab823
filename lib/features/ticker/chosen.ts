/** What a viewer who has chosen a class is told: all that is about its cars, or about no car at all. */

import type { Scene } from '../../delivery/render/view.js'
import type { TickerItem } from '../../timing/model/snapshot.js'
import { numbersOf } from '../table/index.js'

export function chosenItems(scene: Scene): readonly TickerItem[] {
  const { session, query } = scene
  if (query.events === 'off') return session.ticker.filter(item => item.type === 'post')
  if (!query.class) return session.ticker
  const numbers = numbersOf(scene)
  return session.ticker.filter(item => item.type === 'post' || numbers.has(item.number))
}
