/** Race control's messages, as a list for any page. */

import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import type { Message } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { rowsOf } from './layout.js'

export function numbersOf({ session, query }: Scene): Set<string> {
  return new Set(rowsOf({ session, query: { class: query.class } }).map(row => row.number))
}

export function chosenMessages(scene: Scene): readonly Message[] {
  const { session, query } = scene
  if (!query.class || session.messages.length === 0) return session.messages
  const numbers = numbersOf(scene)
  return session.messages.filter(({ cars }) => cars.length === 0 || cars.some(number => numbers.has(number)))
}

export function messageList({ site, session, t }: Scene, messages: readonly Message[]): string {
  const nameOf = (number: string): string => t(sportOf(session.info).words.competitor, { number })
  return render('table/message-list', { messages, site, nameOf, t })
}
