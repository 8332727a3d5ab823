/** A list's answer, piece by piece. Joined, they are what encoding it whole would give. */

import { encode } from '@msgpack/msgpack'
import { JSON_TYPE, trimmed } from '../../../delivery/render/encode.js'
import type { Query } from '../../../delivery/render/query.js'
import { BYTE_ORDER_MARK, type Cell, CSV_TYPE, writeCsv } from '../csv.js'
import type { List } from './table.js'

export type Piece = string | Uint8Array

const MAP_OF_FEW = 0x80
const ARRAY_32 = 0xdd

function* csvPieces({ columns, batches }: List, { lang }: Query): Generator<string> {
  const cells = Object.values(columns)
  const lineOf = (item: object): Cell[] => cells.map(cell => cell(item))
  yield BYTE_ORDER_MARK + writeCsv([Object.keys(columns)], lang)
  for (const batch of batches()) yield batch.length === 0 ? '' : writeCsv(batch.map(lineOf), lang)
}

/** The document with these items, as `fields=` leaves it. An item's field may go without the list's name. */
function documentOf({ name, head }: List, { fields }: Query, items: readonly object[]): Record<string, unknown> {
  const data = { ...head, [name]: items }
  return (fields ? trimmed(data, fields, name) : data) as Record<string, unknown>
}

function* itemsOf(list: List, query: Query): Generator<readonly object[]> {
  for (const batch of list.batches()) yield documentOf(list, query, batch)[list.name] as object[]
}

function* jsonPieces(list: List, query: Query): Generator<string> {
  for (const [index, [name, value]] of Object.entries(documentOf(list, query, [])).entries()) {
    yield `${index === 0 ? '{' : ','}"${name}":${name === list.name ? '[' : JSON.stringify(value)}`
    if (name !== list.name) continue
    let comma = ''
    for (const items of itemsOf(list, query)) {
      yield items.length === 0 ? '' : comma + JSON.stringify(items).slice(1, -1)
      if (items.length > 0) comma = ','
    }
    yield ']'
  }
  yield `${list.warnings.size > 0 ? `,"warnings":${JSON.stringify([...list.warnings])}` : ''}}\n`
}

/** A list begins with its length, so it is read twice. */
function* msgpackPieces(list: List, query: Query): Generator<Piece> {
  let count = 0
  for (const batch of list.batches()) {
    count += batch.length
    yield ''
  }
  const warnings = list.warnings.size > 0 && { warnings: [...list.warnings] }
  const entries = Object.entries({ ...documentOf(list, query, []), ...warnings })
  yield Uint8Array.of(MAP_OF_FEW + entries.length)
  for (const [name, value] of entries) {
    yield encode(name)
    yield name === list.name ? Uint8Array.of(ARRAY_32, count >>> 24, count >>> 16, count >>> 8, count) : encode(value)
    if (name !== list.name) continue
    for (const items of itemsOf(list, query)) {
      yield Buffer.concat(items.map(item => encode(item, { ignoreUndefined: true })))
    }
  }
}

export function piecesOf(list: List, type: string, query: Query): Iterable<Piece> {
  return (type === CSV_TYPE ? csvPieces : type === JSON_TYPE ? jsonPieces : msgpackPieces)(list, query)
}
