/** A table's answer, piece by piece. Joined, they are what encoding it whole would give. */
import { encode } from '@msgpack/msgpack'
import { trimmed } from '../../../delivery/render/encode.js'
import type { Scene } from '../../../delivery/render/view.js'
import { BYTE_ORDER_MARK, writeCsv } from '../csv.js'
import { infoData } from '../live-data.js'
import type { Filter } from './filter.js'
import type { Table } from './table.js'

export type Piece = string | Uint8Array

const MAP_OF_FEW = 0x80
const ARRAY_32 = 0xdd

export function* csvPieces(table: Table, scene: Scene, filter: Filter): Generator<string> {
  const columns = table.columns(scene.session)
  const cells = Object.values(columns)
  yield BYTE_ORDER_MARK + writeCsv([Object.keys(columns)], scene.query.lang)
  for (const batch of table.batches(scene, filter)) {
    yield batch.length === 0
      ? ''
      : writeCsv(
          batch.map(item => cells.map(cell => cell(item))),
          scene.query.lang,
        )
  }
}

/** The document with these items, as `fields=` leaves it. An item's field may go without the table's name. */
function documentOf({ name }: Table, { session, query }: Scene, items: readonly object[]): Record<string, unknown> {
  const data = { session: infoData(session.info), [name]: items }
  return (query.fields ? trimmed(data, query.fields, name) : data) as Record<string, unknown>
}

function* itemsOf(table: Table, scene: Scene, filter: Filter): Generator<readonly object[]> {
  for (const batch of table.batches(scene, filter)) yield documentOf(table, scene, batch)[table.name] as object[]
}

export function* jsonPieces(table: Table, scene: Scene, filter: Filter): Generator<string> {
  for (const [index, [name, value]] of Object.entries(documentOf(table, scene, [])).entries()) {
    yield `${index === 0 ? '{' : ','}"${name}":${name === table.name ? '[' : JSON.stringify(value)}`
    if (name !== table.name) continue
    let comma = ''
    for (const items of itemsOf(table, scene, filter)) {
      yield items.length === 0 ? '' : comma + JSON.stringify(items).slice(1, -1)
      if (items.length > 0) comma = ','
    }
    yield ']'
  }
  yield `${filter.warnings.size > 0 ? `,"warnings":${JSON.stringify([...filter.warnings])}` : ''}}\n`
}

/** A list begins with its length, so the table is read twice. */
export function* msgpackPieces(table: Table, scene: Scene, filter: Filter): Generator<Piece> {
  let count = 0
  for (const batch of table.batches(scene, filter)) {
    count += batch.length
    yield ''
  }
  const warnings = filter.warnings.size > 0 && { warnings: [...filter.warnings] }
  const entries = Object.entries({ ...documentOf(table, scene, []), ...warnings })
  yield Uint8Array.of(MAP_OF_FEW + entries.length)
  for (const [name, value] of entries) {
    yield encode(name)
    yield name === table.name ? Uint8Array.of(ARRAY_32, count >>> 24, count >>> 16, count >>> 8, count) : encode(value)
    if (name !== table.name) continue
    for (const items of itemsOf(table, scene, filter)) {
      yield Buffer.concat(items.map(item => encode(item, { ignoreUndefined: true })))
    }
  }
}
