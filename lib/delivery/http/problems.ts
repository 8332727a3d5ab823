/** Every error is problem+json, or a page for someone with a browser. */
import { STATUS_CODES } from 'node:http'
import type { Context, Middleware } from 'koa'
import type { Logger } from 'pino'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { OPEN_TO_ALL } from '../render/cache.js'
import { renderPage } from '../render/page.js'
import { problemContext } from '../render/problem.js'
import type { Site } from '../render/view.js'
import { wordsIn } from '../render/words.js'
import { choicesKeptBy, wantsPage } from './asked.js'
import type { ChannelSite } from './channel-site.js'

/** The channel in which the error happened. */
interface Place {
  readonly site: Site
  readonly onShow?: SessionInfo | undefined
}

/**
 * An EventSource gives up for good after anything but a 200, so it is told to come back instead. The shipped nginx wants
 * the true status, to try another node, and tells it that itself.
 */
function isEventSourceToReturn(context: Context, status: number): boolean {
  const passing = status >= 500 || status === 429
  return passing && context.get('Accept') === 'text/event-stream' && !context.get('X-Fails-Over')
}

function answer(context: Context, { site, onShow }: Place, status: number, detail: string, error?: unknown): void {
  const title = STATUS_CODES[status] ?? 'Error'
  context.respond = true
  context.status = status
  context.set('Cache-Control', 'no-store')
  if (isEventSourceToReturn(context, status)) {
    context.status = 200
    context.set({ ...OPEN_TO_ALL, 'Content-Type': 'text/event-stream' })
    // No empty line follows, which could make a client forget its last id.
    context.body = 'retry: 2000\n'
    return
  }
  if (wantsPage(context)) {
    const choices = choicesKeptBy(context)
    const page = renderPage({
      ...choices,
      ...(onShow && { onShow }),
      site,
      path: `${site.base}/`,
      template: 'problem',
      context: problemContext(status, detail, wordsIn(choices.query.lang), error),
    })
    context.set(page.headers)
    context.body = page.body
    return
  }
  if (context.method === 'GET' && !context.path.includes('/desk')) context.set(OPEN_TO_ALL)
  context.body = `${JSON.stringify({ type: 'about:blank', title, status, detail })}\n`
  context.set('Content-Type', 'application/problem+json')
}

/** A thrown error's message is shown where it has `expose`, as a `HttpError` and `context.throw` give it. */
export function problems(site: Site, logger: Logger, channels: readonly ChannelSite[]): Middleware {
  const placeOf = ({ path }: Context): Place => {
    const found = channels.findLast(({ cache }) => `${path}/`.startsWith(`${cache.site.base}/`))
    return { site: found?.cache.site ?? site, onShow: found?.channel.newest.session.info }
  }
  return async (context, next) => {
    try {
      await next()
      if (context.respond === false || context.body || context.status < 400) return
      const detail =
        context.status === 404
          ? `There is nothing at ${context.path}.`
          : `${context.path} does not take ${context.method}.`
      answer(context, placeOf(context), context.status, detail)
    } catch (error) {
      const {
        status = 500,
        expose,
        message,
        headers,
      } = error as Error & { status?: number; expose?: boolean; headers?: Record<string, string> }
      if (status >= 500 && !expose) logger.error({ err: error, path: context.path }, 'a request failed')
      if (context.headerSent) return void context.res.destroy()
      if (headers) context.set(headers)
      answer(
        context,
        placeOf(context),
        status,
        expose ? message : 'The server could not answer this. Its log says why.',
        error,
      )
    }
  }
}
