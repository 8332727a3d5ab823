/** `/api/v1/sessions/ID/NAME`, for each of a session's tables. */

import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { HttpError } from '../../../base/http-error.js'
import { dataTypeOf, searchOf, snapshotAskedBy } from '../../../delivery/http/asked.js'
import type { ChannelSite } from '../../../delivery/http/channel-site.js'
import { sessionIdOf } from '../../../delivery/http/shown-sessions.js'
import { EXPOSED, strayWarnings, warningHeaders } from '../../../delivery/http/warnings.js'
import { dataHeaders } from '../../../delivery/render/cache.js'
import {
  CONTENT_PARAMETERS,
  commaList,
  DELAY_PARAMETER,
  type Parameters,
  readQuery,
  writeQuery,
} from '../../../delivery/render/query.js'
import { sceneOf, versionOf } from '../../../delivery/render/view.js'
import { TABLE_TOPICS } from '../../table/index.js'
import { CSV_TYPE } from '../csv.js'
import { FILTERS, Filter } from '../tables/filter.js'
import { piecesOf } from '../tables/pieces.js'
import type { Table } from '../tables/table.js'
import { listOf } from '../tables/table.js'
import { TABLES } from '../tables/tables.js'
import { Downloads, type Edition, sendDownload } from './downloads.js'

const SUBJECT = { topics: TABLE_TOPICS }
const { session: _, ...CONTENT } = CONTENT_PARAMETERS
const CSV_PARAMETERS: Parameters = { ...CONTENT, ...DELAY_PARAMETER, ...FILTERS }
const DATA_PARAMETERS: Parameters = { ...CSV_PARAMETERS, fields: commaList }

export function addTableRoutes(router: Router, channelSite: ChannelSite): void {
  const { channel, cache } = channelSite
  const downloads = new Downloads()

  const answer = async (context: RouterContext, table: Table, type: string): Promise<void> => {
    const parameters = type === CSV_TYPE ? CSV_PARAMETERS : DATA_PARAMETERS
    const query = readQuery(searchOf(context), parameters)
    const strays = strayWarnings(context, parameters)
    const id = sessionIdOf(channelSite, snapshotAskedBy(context, channel), context.params.id ?? '')

    const newest = (): Edition => {
      const snapshot = cache.pinned(snapshotAskedBy(context, channel), id)
      const version = String(versionOf(SUBJECT, snapshot))
      let warnings = new Set<string>()
      return {
        version,
        pieces: () => {
          const scene = sceneOf(cache.site, SUBJECT, snapshot, query)
          const filter = new Filter(scene)
          warnings = filter.warnings
          for (const stray of strays) warnings.add(stray)
          return piecesOf(listOf(table, scene, filter), type, scene.query)
        },
        headers: () => ({ ...dataHeaders(type), ...EXPOSED, ...warningHeaders([...warnings]), 'X-Version': version }),
      }
    }
    const key = JSON.stringify([table.name, type, id, writeQuery(query), strays])
    const size = table.name === 'laps' && !query.car ? 'large' : 'small'
    sendDownload(context, await downloads.get(key, size, newest))
  }

  router.get('/api/v1/sessions/:id/:name', async (context, next) => {
    const [, name, csv] = /^(.*?)(\.csv)?$/s.exec(context.params.name?.toLowerCase() ?? '') ?? []
    const table = TABLES.find(each => each.name === name)
    if (table) return answer(context, table, csv ? CSV_TYPE : dataTypeOf(context))
    // A session has other things below it too, such as its papers.
    await next()
    if (context.respond === false || context.body) return
    throw new HttpError(404, `There is no table "${name}". There are: ${TABLES.map(each => each.name).join(', ')}.`)
  })
}
