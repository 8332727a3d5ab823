/** A node does not know its public address, so the feed's links lead to wherever it was asked for. */

import type Router from '@koa/router'
import { HttpError } from '../../base/http-error.js'
import { originOf, queryOf, searchOf, snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { atomDocument } from './atom.js'

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i
/** The answer depends on headers that a shared cache may leave out of its key. */
const PRIVATE = 'private, no-cache'

export function addAtomRoute(router: Router, { channel, cache }: ChannelSite): void {
  router.get(atomDocument.path, context => {
    if (!HOST.test(context.get('Host')))
      throw new HttpError(400, 'The feed needs a Host header that names this server.')
    // As part of the query, the origin is part of the render cache's key.
    const place = { origin: originOf(context), log: channel.identity }
    const query = { ...queryOf(searchOf(context), atomDocument.parameters), ...place }
    send(context, cache.document(atomDocument, snapshotAskedBy(context, channel), query), PRIVATE)
  })
}
