/** How a feature offers a list or a document that is not live: with `fields`, CSV, MessagePack, an ETag and warnings. */

import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { dataTypeOf, searchOf } from '../../../delivery/http/asked.js'
import type { ChannelSite } from '../../../delivery/http/channel-site.js'
import { send } from '../../../delivery/http/send.js'
import { EXPOSED, strayWarnings, warningHeaders } from '../../../delivery/http/warnings.js'
import { dataHeaders } from '../../../delivery/render/cache.js'
import { encodeData } from '../../../delivery/render/encode.js'
import type { Parameters, Query } from '../../../delivery/render/query.js'
import {
  CONTENT_PARAMETERS,
  commaList,
  DELAY_PARAMETER,
  readQuery,
  writeQuery,
} from '../../../delivery/render/query.js'
import { Rendition } from '../../../delivery/render/rendition.js'
import { CSV_TYPE } from '../csv.js'
import { piecesOf } from '../tables/pieces.js'
import type { List } from '../tables/table.js'
import { Downloads, type Edition, sendDownload } from './downloads.js'

/** `version` is another whenever the answer to the same address may be. */
type Opening<Content> = (context: RouterContext, query: Query) => Promise<{ readonly version: string } & Content>

const USUAL: Parameters = { lang: CONTENT_PARAMETERS.lang as Parameters[string], ...DELAY_PARAMETER }

const downloadsOf: WeakMap<Router, Downloads> = new WeakMap()

/** The list has the name of the path's last part, and its CSV is at the path with `.csv`. */
export function addList<Item extends object>(
  router: Router,
  path: string,
  filters: Parameters,
  open: Opening<{
    readonly large?: boolean
    list(): Omit<List<Item>, 'name' | 'warnings'> & { readonly warnings?: ReadonlySet<string> }
  }>,
): void {
  const name = path.slice(path.lastIndexOf('/') + 1)
  const downloads = downloadsOf.get(router) ?? new Downloads()
  downloadsOf.set(router, downloads)
  const answer = async (context: RouterContext, type: string): Promise<void> => {
    const parameters = { ...USUAL, ...filters, ...(type !== CSV_TYPE && { fields: commaList }) }
    const query = readQuery(searchOf(context), parameters)
    const strays = strayWarnings(context, parameters)
    const { version, list, large } = await open(context, query)
    let warnings: ReadonlySet<string> = new Set()
    const edition: Edition = {
      version,
      pieces: () => {
        const made = list()
        warnings = new Set([...(made.warnings ?? []), ...strays])
        return piecesOf({ ...made, name, warnings }, type, query)
      },
      headers: () => ({ ...dataHeaders(type), ...EXPOSED, ...warningHeaders([...warnings]) }),
    }
    const key = JSON.stringify([context.path, type, writeQuery(query), strays, version])
    sendDownload(context, await downloads.get(key, large ? 'large' : 'small', () => edition))
  }
  router.get(`${path}.csv`, context => answer(context, CSV_TYPE))
  router.get(path, context => answer(context, dataTypeOf(context)))
}

export function addData(
  router: Router,
  { cache }: ChannelSite,
  path: string,
  own: Parameters,
  open: Opening<{ data(): object }>,
): void {
  router.get(path, async context => {
    const parameters = { ...USUAL, ...own, fields: commaList }
    const [query, type] = [readQuery(searchOf(context), parameters), dataTypeOf(context)]
    const { version, data } = await open(context, query)
    context.set(warningHeaders(strayWarnings(context, parameters)))
    const make = (): Rendition =>
      new Rendition(encodeData(data(), type, query.fields), { ...dataHeaders(type), ...EXPOSED })
    send(context, cache.once(`data ${context.path} ${type} ${version} ${writeQuery(query)}`, make))
  })
}
