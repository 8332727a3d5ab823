/** The routes that belong to the node and to no channel. */
import Router from '@koa/router'
import { HttpError } from '../../base/http-error.js'
import { assets } from '../render/assets.js'
import { callerOf } from './callers.js'
import type { Metrics } from './metrics.js'
import { FOR_EVER, REVALIDATE, send } from './send.js'

/** `whyUnready` gives the reason why a load balancer should look elsewhere, if there is one. */
export function nodeRoutes(whyUnready: () => string | undefined, { registry }: Metrics): Router {
  const router = new Router()
  router.get('/assets/:digest/:name', context => {
    const asset = assets.get(context.params.name ?? '')
    // In a rolling deploy, a page from one release may ask another for its assets.
    if (asset) send(context, asset.rendition, asset.url === context.url ? FOR_EVER : REVALIDATE)
  })
  router.get('/healthz', context => {
    context.set('Cache-Control', 'no-store')
    context.body = 'ok\n'
  })
  router.get('/readyz', context => {
    const cause = whyUnready()
    if (cause) throw new HttpError(503, cause)
    context.set('Cache-Control', 'no-store')
    context.body = 'ready\n'
  })
  router.get('/metrics', async context => {
    const { address, mayReadMetrics } = await callerOf(context)
    if (!mayReadMetrics)
      throw new HttpError(
        403,
        `The metrics are not public. To read them, start the server with --metrics-from ${address}.`,
      )
    context.set({ 'Cache-Control': 'no-store', 'Content-Type': registry.contentType })
    context.body = await registry.metrics()
  })
  return router
}
