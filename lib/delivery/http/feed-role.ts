import type { Middleware } from 'koa'
import { HttpError } from '../../base/http-error.js'

/** A node with `--role feed` keeps the crowd away. The status makes nginx ask another node. */
export function turnViewersAway(base: string): Middleware {
  return (context, next) => {
    if (/^\/(ingest|desk|api)\b/i.test(context.path.slice(base.length))) return next()
    throw new HttpError(503, 'This node only takes the feed.')
  }
}
