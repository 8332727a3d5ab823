/** `/api/v1/events`, as server-sent events and as JSON lines. */
import type Router from '@koa/router'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import { delayMsOf, searchOf, snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { isHidden, sessionIdOf } from '../../delivery/http/shown-sessions.js'
import { JSON_LINES } from '../../delivery/http/stream-specs.js'
import { EXPOSED, strayWarnings, warningHeaders } from '../../delivery/http/warnings.js'
import { OPEN_TO_ALL } from '../../delivery/render/cache.js'
import {
  anyText,
  commaList,
  DELAY_PARAMETER,
  oneOf,
  type Parameter,
  type Parameters,
  readQuery,
} from '../../delivery/render/query.js'
import { EVENT_TYPES, idOf, type Position, positionOf } from './event.js'
import type { EventStreams, Wording } from './streams.js'

const PATH = '/api/v1/events'
/** Another node's clock may be ahead of this one's. */
const CLOCK_SKEW_MS = 10 * 60_000

const SERVER_SENT: Wording = {
  type: 'text/event-stream',
  event: ({ position, type }, json) => `id: ${idOf(position)}\nevent: ${type}\ndata: ${json}\n\n`,
  // An id without data is no event, but an EventSource resumes from it.
  beat: after => `id: ${idOf(after)}\n\n`,
}
const LINES: Wording = {
  type: JSON_LINES,
  event: (_, json) => `${json}\n`,
  // White space ahead of the next event keeps every line valid JSON.
  beat: () => ' ',
}

const typeList: Parameter = text => {
  const types = commaList(text.toLowerCase())
  if (types?.split(',').every(type => EVENT_TYPES.some(known => known === type))) return types
  throw new Error(`a list of ${EVENT_TYPES.join(', ')}`)
}

const PARAMETERS: Parameters = {
  ...DELAY_PARAMETER,
  after: anyText,
  car: commaList,
  class: anyText,
  follow: oneOf('on', 'off'),
  session: anyText,
  types: typeList,
}

function resumedFrom(id: string, newest: number): Position {
  const position = positionOf(id)
  if (position && position[0] <= Math.max(newest, Date.now()) + CLOCK_SKEW_MS) return position
  throw new HttpError(400, `"${id.slice(0, 40)}" is not an event's id. Give the last one that you had, or 0 for all.`)
}

export function addEventRoutes(router: Router, channelSite: ChannelSite, streams: EventStreams): void {
  const { journal, limit } = streams
  const open = (context: Context, wording: Wording): void => {
    const search = searchOf(context)
    const query = readQuery(search, PARAMETERS)
    const delayMs = delayMsOf(search)
    const { channel } = channelSite
    const session = query.session && sessionIdOf(channelSite, snapshotAskedBy(context, channel), query.session)
    const [now, follows] = [journal.now(delayMs), query.follow !== 'off']
    // An EventSource comes back to the address that it began with, so its header overrules that.
    const id = context.get('Last-Event-ID') || query.after || (follows ? undefined : '0')
    const after = id === undefined ? now : resumedFrom(id, channel.newest.version)

    const seconds = limit.pollSeconds
    if (seconds !== undefined) limit.turnedAway++
    // An EventSource gives up for good after anything but a 200.
    if (seconds !== undefined && wording !== SERVER_SENT) {
      context.set('Retry-After', String(seconds))
      throw new HttpError(429, `This node takes no more streams for now. Try again in ${seconds} s.`)
    }
    const { res: response, socket } = context
    context.respond = false
    response.removeHeader('Transfer-Encoding')
    response.writeHead(200, {
      ...OPEN_TO_ALL,
      ...EXPOSED,
      ...warningHeaders(strayWarnings(context, PARAMETERS)),
      'Content-Type': wording.type,
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
      'X-After': idOf(after),
      Connection: 'close',
    })
    if (context.method === 'HEAD' || socket.destroyed) response.end()
    else if (seconds !== undefined) response.end(`retry: ${seconds * 1000}\n${wording.beat(after)}`)
    else {
      response.flushHeaders()
      const interest = { types: query.types?.split(','), cars: query.car?.split(','), class: query.class, session }
      const until = follows ? undefined : now
      streams.add(socket, { wording, interest, delayMs, after, until, isHidden: id => isHidden(channelSite, id) })
    }
  }
  router.get(`${PATH}.jsonl`, context => open(context, LINES))
  router.get(PATH, context => open(context, context.get('Accept').includes(JSON_LINES) ? LINES : SERVER_SENT))
}
