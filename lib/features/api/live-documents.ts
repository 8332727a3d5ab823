/** `/api/v1/live` and its forms. */

import { type Parameters, wholeNumber } from '../../delivery/render/query.js'
import type { Document } from '../../delivery/render/view.js'
import { chosenMessages, columnList, TABLE_TOPICS } from '../table/index.js'
import { BYTE_ORDER_MARK, CSV_TYPE, tableCsv } from './csv.js'
import { flatRows, liveData } from './live-data.js'
import { TEXT_TYPE, tableText } from './text-table.js'

export const TOP: Parameters = { top: wholeNumber(1, 5000) }
const data = { topics: TABLE_TOPICS, parameters: TOP }
const table = { topics: TABLE_TOPICS, parameters: { ...TOP, columns: columnList, fields: columnList } }

export const liveDocument: Document = {
  ...data,
  path: '/api/v1/live',
  streamPath: '/api/v1/live/stream',
  data: liveData,
}
export const textDocument: Document = {
  ...table,
  path: '/api/v1/live/rows.txt',
  terminalPath: '/',
  type: TEXT_TYPE,
  text: tableText,
}

export const liveDocuments: readonly Document[] = [
  liveDocument,
  textDocument,
  {
    path: '/api/v1/messages',
    topics: ['banner', 'order', 'messages'],
    data: scene => ({
      version: scene.version,
      session: scene.session.info.id,
      messages: chosenMessages(scene).toReversed(),
    }),
  },
  { ...data, path: '/api/v1/live/rows', data: flatRows },
  { ...table, path: '/api/v1/live/rows.csv', type: CSV_TYPE, text: scene => BYTE_ORDER_MARK + tableCsv(scene) },
]
