import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type Router from '@koa/router'
import Koa, { type Middleware } from 'koa'
import type { Logger } from 'pino'
import { OPEN_TO_ALL } from '../render/cache.js'
import type { Site } from '../render/view.js'
import type { Callers } from './callers.js'
import type { ChannelSite } from './channel-site.js'
import type { FastLane } from './fast-lane.js'
import type { Metrics } from './metrics.js'
import { problems } from './problems.js'
import { countConnection } from './turns.js'

/** Longer than nginx keeps an idle connection to a node, so that it is never the node that closes one first. */
const KEEP_ALIVE_MS = 75_000
/** Room for a whole crowd that reconnects in one instant. */
const BACKLOG = 16_384

/** Another site's script may read what is public, with a conditional request too, and may do nothing else. */
const preflight: Middleware = (context, next) => {
  if (context.method !== 'OPTIONS' || /\/(desk|ingest|metrics)\b/i.test(context.path)) return next()
  context.status = 204
  context.set({
    ...OPEN_TO_ALL,
    'Access-Control-Allow-Methods': 'GET, HEAD',
    'Access-Control-Allow-Headers': '*',
    'Access-Control-Max-Age': '86400',
  })
  return undefined
}

export type Routes = Pick<Router, 'routes' | 'allowedMethods'>

export function webServer(
  routers: readonly Routes[],
  callers: Callers,
  lane: FastLane,
  metrics: Metrics,
  site: Site,
  logger: Logger,
  channels: readonly ChannelSite[],
): Server {
  const app = new Koa()
  app.context.callers = callers
  app.on('error', (error: Error) => logger.debug({ err: error }, 'a connection failed'))
  app.use(problems(site, logger, channels)).use(preflight)
  for (const router of routers) app.use(router.routes()).use(router.allowedMethods())
  const koa = app.callback()
  // A pushed feed is one request that lasts for hours, so a request's body has no deadline here.
  const timeouts = { requestTimeout: 0, headersTimeout: 30_000, keepAliveTimeout: KEEP_ALIVE_MS }
  return createServer(timeouts, (request, response) => {
    if (lane.answer(request, response)) metrics.answered(response.statusCode)
    else
      void koa(request, response).then(() => {
        metrics.answered(response.statusCode)
        // A refused body may still be piped into a decoder that has stopped, and the next request would wait behind it.
        request.unpipe().resume()
      })
  }).on('connection', countConnection)
}

export async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE') throw new Error(`Port ${port} on ${host} is already in use. Choose another with --port.`)
    throw new Error(`Cannot listen on ${host}, port ${port}: ${message}.`)
  }
}
