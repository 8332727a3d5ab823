/** `/api/v1/live` and its forms. */
import { BYTE_ORDER_MARK, CSV_TYPE, tableCsv } from './csv.js'
import { columnList } from './layout.js'
import { flatRows, liveData } from './live-data.js'
import { TABLE_TOPICS } from './live-page.js'
import { type Parameters, wholeNumber } from './query.js'
import { TEXT_TYPE, tableText } from './text-table.js'
import type { Document } from './view.js'

export const TOP: Parameters = { top: wholeNumber(1, 5000) }
const data = { topics: TABLE_TOPICS, parameters: TOP }
const table = { topics: TABLE_TOPICS, parameters: { ...TOP, columns: columnList, fields: columnList } }

export const liveDocument: Document = { ...data, path: '/api/v1/live', data: liveData }
export const textDocument: Document = { ...table, path: '/api/v1/live/rows.txt', type: TEXT_TYPE, text: tableText }

export const liveDocuments: readonly Document[] = [
  liveDocument,
  textDocument,
  { ...data, path: '/api/v1/live/rows', data: flatRows },
  { ...table, path: '/api/v1/live/rows.csv', type: CSV_TYPE, text: scene => BYTE_ORDER_MARK + tableCsv(scene) },
]
