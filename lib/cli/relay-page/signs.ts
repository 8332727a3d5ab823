/** The two things that the page says in large type. */
import type { FeedHealth } from '../../feeds/feed-watch.js'
import type { CourierStatus } from '../../feeds/relay/courier.js'
import { printClock } from '../../timing/model/duration.js'
import { isBehind } from '../terminal/relay-display.js'
import type { LastLap } from './lap-watch.js'

/** Longer than a lap of nearly any circuit. */
const BETWEEN_LAPS_MS = 3 * 60_000
const SILENT_MS = 30_000

export interface Sign {
  readonly mood: 'good' | 'doubt' | 'bad'
  readonly headline: string
  readonly lines: readonly string[]
}

function sign(mood: Sign['mood'], headline: string, ...lines: (string | false | null | undefined)[]): Sign {
  return { mood, headline, lines: lines.filter((line): line is string => !!line) }
}

export function timekeeperSign(feed: FeedHealth | undefined, lap: LastLap | undefined, now: number): Sign {
  if (!feed) return sign('doubt', 'No timekeeper yet')
  const ago = (at: number): string => `${printClock(Math.max(0, now - at))} ago`
  const { name, state, trouble, lastHeardAt, rejections } = feed
  const rejection = rejections.at(-1)
  const facts = [
    lap && `Car ${lap.car} finished lap ${lap.lap}, ${ago(lap.at)}.`,
    `From ${name}: ${lastHeardAt === null ? 'nothing heard yet' : `heard ${ago(lastHeardAt)}`}.`,
    rejection && now - rejection.at < SILENT_MS && `Skipped, ${rejection.place}: ${rejection.cause}`,
  ]
  if (state === 'failing') return sign('bad', 'No connection to the timekeeper', trouble, ...facts)
  if (lastHeardAt === null && rejection) return sign('bad', 'The feed is not understood', ...facts)
  if (lastHeardAt === null) return sign('doubt', 'Waiting for the timekeeper', ...facts)
  if (now - lastHeardAt > SILENT_MS) return sign('doubt', 'The timekeeper is silent', ...facts)
  if (lap && now - lap.at < BETWEEN_LAPS_MS) return sign('good', 'Laps are arriving', ...facts)
  return sign('doubt', 'Timekeeper heard, no new laps', ...facts)
}

export function serverSign(status: CourierStatus | undefined): Sign {
  if (!status) return sign('doubt', 'No server yet')
  const { node, connected, trouble, turnedAway, waiting, behindMs } = status
  const behind = isBehind(status) && `${printClock(behindMs)} behind`
  const facts = [behind && `Readings kept on this PC until the server has them: ${waiting}.`, `To ${node}`]
  if (turnedAway) {
    const way = 'It has been revoked. Get a new one from the desk, and paste it below.'
    return sign('bad', `The server refuses the code${behind ? `: ${behind}` : ''}`, way, ...facts)
  }
  if (trouble !== null) {
    const headline = behind ? `The server is ${behind}` : 'No connection to the server'
    return sign('bad', headline, `Trying again, as ${trouble.replace(/\.?$/, '.')}`, ...facts)
  }
  if (!connected) return sign('doubt', 'Calling the server', ...facts)
  return behind
    ? sign('doubt', `The server is ${behind}`, 'Catching up.', ...facts)
    : sign('good', 'The server is up to date', ...facts)
}
