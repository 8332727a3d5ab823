/** `/api/v1/sessions/ID`: a session for programs. */
import type Router from '@koa/router'
import type { Context } from 'koa'
import { dataTypeOf, queryOf, searchOf, snapshotAskedBy } from '../../../delivery/http/asked.js'
import type { ChannelSite } from '../../../delivery/http/channel-site.js'
import { send } from '../../../delivery/http/send.js'
import { sessionIdOf } from '../../../delivery/http/shown-sessions.js'
import { strayWarnings, warningHeaders } from '../../../delivery/http/warnings.js'
import { CONTENT_PARAMETERS, commaList, DELAY_PARAMETER, type Parameters } from '../../../delivery/render/query.js'
import type { Document } from '../../../delivery/render/view.js'
import { columnList, TABLE_TOPICS } from '../../table/index.js'
import { CSV_TYPE } from '../csv.js'
import { resultCsv, resultData } from '../session-data.js'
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
