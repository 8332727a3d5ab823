// The frozen stores of format 2, and what release 1.1.0 answered from them.

import { answerAt } from './client.js'
import { asReleased } from './differences.js'
import { frozenFolder } from './folder.js'
import { withoutLateStops, withResultsMended } from './mended-results.js'

/** Some minutes after the nodes were killed in June's last race. */
export const REOPENED_AT = '2025-06-07T15:20Z'
/** The stored webhook posts to this port of the loopback address, so whoever ends a session there listens on it. */
export const WEBHOOK_PORT = 18_620

export const { frozenPath, unpacked, credentials, copyOf } = frozenFolder(2)

export const answersOf = name => withResultsMended(JSON.parse(unpacked(`answers/${name}.json`)))

/** A calendar's own properties now come before its events, as the standard asks, and it has gained a `NAME`. */
function inReleasedOrder(calendar) {
  const own = /^X-WR-\w+:.*\r\n/gm
  const rest = calendar.replace(/^NAME:.*\r\n/m, '').replace(own, '')
  return rest.replace('END:VCALENDAR', `${calendar.match(own)?.join('') ?? ''}END:VCALENDAR`)
}

/** Asks a node what the release was asked of the store `name`, and expects the same answers. */
export async function answersAsReleased(t, node, name, isAsked = (_path: string) => true) {
  const { operator } = credentials()[name]
  for (const [path, released] of Object.entries(answersOf(name)).filter(([path]) => isAsked(path))) {
    // The karts raced only in May, and the desk opens on the meeting that is to come.
    const ofMay = /^\/channels\/karts\/desk\/(event|timetable|notices|entries)$/.test(path) ? '?meeting=2025-05-03' : ''
    const answer = await answerAt(node, path + ofMay, operator)
    const found = path.endsWith('.ics') && !answer.status ? inReleasedOrder(answer) : answer
    asReleased(t, path.includes('/events.jsonl') ? withoutLateStops(found, released) : found, released, path, [
      'version',
    ])
  }
}
