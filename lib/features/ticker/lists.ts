/** The ticker's items, in words and as a list. */

import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import type { Translate } from '../../delivery/render/words.js'
import { printDuration } from '../../timing/model/duration.js'
import type { TickerItem } from '../../timing/model/snapshot.js'
import { trackTime } from '../../timing/model/track-time.js'

export function printTickerItem(item: TickerItem, t: Translate): string {
  if (item.type === 'post') return item.text
  const car = item.name ? `${item.name} (${item.number})` : t('Car {number}', { number: item.number })
  switch (item.type) {
    case 'leader':
      return t('{car} takes the lead.', { car })
    case 'fastest-lap':
      return t('{car} sets the fastest lap, {time}.', { car, time: printDuration(item.ms) })
    case 'lap-record':
      return t('{car} sets a lap record, {time}.', { car, time: printDuration(item.ms) })
    case 'retirement':
      return t('{car} retires.', { car })
    case 'stopped':
      return t('{car} has stopped on the track.', { car })
    case 'rejoin':
      return t('{car} has rejoined the race.', { car })
    case 'stop':
      return item.to > item.from
        ? t('{car} stops and drops from P{from} to P{to}.', { car, from: item.from, to: item.to })
        : t('{car} stops and rejoins in P{to}.', { car, to: item.to })
  }
}

/** Pinned posts first, then the newest first. */
export function inReadingOrder(ticker: readonly TickerItem[]): TickerItem[] {
  const pinned = (item: TickerItem): boolean => item.type === 'post' && item.pinned
  return [...ticker.filter(item => !pinned(item)), ...ticker.filter(pinned)].reverse()
}

export function tickerList({ session, t }: Scene, items: readonly TickerItem[]): string {
  const offset = session.info.utcOffsetMinutes
  const lines = items.map(item => ({ ...item, time: trackTime(item.at, offset), text: printTickerItem(item, t) }))
  return render('ticker/list', { lines, t })
}
