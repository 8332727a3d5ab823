/** The live table and the archive, as JSON, CSV and text. */

import { send } from '../../delivery/http/send.js'
import type { Feature } from '../../site/feature.js'
import { liveDocuments } from './live-documents.js'
import { OPENAPI_PATH, openapiDocument } from './openapi.js'
import { addSessionRoutes } from './routes/session-routes.js'

export { BYTE_ORDER_MARK, CSV_TYPE, writeCsv } from './csv.js'
export { carItem, type Entrant, lapItem, stopItem } from './items.js'
export { infoData, rowData, sessionData } from './live-data.js'
export { TOP } from './live-documents.js'
export { addData, addList } from './routes/lists.js'
export { coverData, lapsCsv, lapsData, resultCsv, resultData } from './session-data.js'
export { itemsOf } from './tables/filter.js'
export { piecesOf } from './tables/pieces.js'
export { type Columns, fields } from './tables/table.js'

export const apiFeature: Feature = {
  documents: () => liveDocuments,
  routes(router, site): void {
    const { cache } = site
    router.get(OPENAPI_PATH, context =>
      send(
        context,
        cache.once(OPENAPI_PATH, () => openapiDocument(cache.site.base)),
      ),
    )
    addSessionRoutes(router, site)
  },
}
