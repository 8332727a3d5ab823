/** `/api/v1/sessions`: the archive for programs. */
import type Router from '@koa/router'
import type { Context } from 'koa'
import { dataTypeOf, queryOf, searchOf, snapshotAskedBy } from '../../../delivery/http/asked.js'
import type { ChannelSite } from '../../../delivery/http/channel-site.js'
import { send } from '../../../delivery/http/send.js'
import { coversAt, sessionIdOf } from '../../../delivery/http/shown-sessions.js'
import { strayWarnings, warningHeaders } from '../../../delivery/http/warnings.js'
import { dataHeaders } from '../../../delivery/render/cache.js'
import { encodeData } from '../../../delivery/render/encode.js'
import { CONTENT_PARAMETERS, commaList, DELAY_PARAMETER, type Parameters } from '../../../delivery/render/query.js'
import { Rendition } from '../../../delivery/render/rendition.js'
import type { Document } from '../../../delivery/render/view.js'
import { columnList, TABLE_TOPICS } from '../../table/index.js'
import { CSV_TYPE } from '../csv.js'
import { coverData, resultCsv, resultData } from '../session-data.js'
import { addTableRoutes } from './table-routes.js'

const SESSION = { topics: TABLE_TOPICS }
/** A path with an ending comes before the same without. */
const ARCHIVE_DOCUMENTS: readonly Document[] = [
  {
    ...SESSION,
    path: '/api/v1/sessions/:id.csv',
    parameters: { columns: columnList },
    type: CSV_TYPE,
    text: resultCsv,
  },
  { ...SESSION, path: '/api/v1/sessions/:id', parameters: { fields: commaList }, data: resultData },
]

function warnOfStrays(context: Context, parameters: Parameters | undefined): void {
  context.set(warningHeaders(strayWarnings(context, { ...CONTENT_PARAMETERS, ...DELAY_PARAMETER, ...parameters })))
}

export function addSessionRoutes(router: Router, channelSite: ChannelSite): void {
  const { channel, cache } = channelSite
  router.get('/api/v1/sessions', context => {
    const { fields } = queryOf(searchOf(context), { fields: commaList })
    const type = dataTypeOf(context)
    warnOfStrays(context, { fields: commaList })
    const sessions = coversAt(channelSite, snapshotAskedBy(context, channel)).map(coverData)
    send(context, new Rendition(encodeData({ sessions }, type, fields), dataHeaders(type)))
  })
  for (const document of ARCHIVE_DOCUMENTS) {
    router.get(document.path, context => {
      const shown = snapshotAskedBy(context, channel)
      const session = sessionIdOf(channelSite, shown, context.params.id ?? '')
      const query = { ...queryOf(searchOf(context), document.parameters), session }
      warnOfStrays(context, document.parameters)
      send(context, cache.document(document, shown, query, dataTypeOf(context)))
    })
  }
  addTableRoutes(router, channelSite)
}
