/** A session's laps, stops and so on as a list of flat items, which is given as JSON, MessagePack or CSV. */

import type { Scene } from '../../../delivery/render/view.js'
import type { Session } from '../../../timing/model/snapshot.js'
import type { Cell } from '../csv.js'
import { infoData } from '../live-data.js'
import type { Filter } from './filter.js'

/** By their headings in CSV. */
export type Columns<Item> = Readonly<Record<string, { cell(item: Item): Cell }['cell']>>

export interface Table<Item extends object = object> {
  readonly name: string
  /** Each is quick to make, so that the server can turn to other work between them. */
  batches(scene: Scene, filter: Filter): Iterable<readonly Item[]>
  columns(session: Session): Columns<Item>
}

export function listOf(table: Table, scene: Scene, filter: Filter): List {
  const { session } = scene
  const batches = (): Iterable<readonly object[]> => table.batches(scene, filter)
  const head = { session: infoData(session.info) }
  return { name: table.name, head, columns: table.columns(session), batches, warnings: filter.warnings }
}

export interface List<Item extends object = object> {
  readonly name: string
  /** The document's other fields, which come first. */
  readonly head?: object
  readonly columns: Columns<Item>
  /** Each is quick to make, so that the server can turn to other work between them. */
  batches(): Iterable<readonly Item[]>
  /** More may come while the batches are read. */
  readonly warnings: ReadonlySet<string>
}

export function cellOf(value: unknown): Cell {
  return typeof value === 'boolean' ? Number(value) : Array.isArray(value) ? value.join(' ') : ((value ?? null) as Cell)
}

/** Fields as they are: `pitMs` is the column `pit_ms`. */
export function fields<Item>(...names: readonly (keyof Item & string)[]): Columns<Item> {
  const heading = (name: string): string => name.replace(/[A-Z]/g, letter => `_${letter.toLowerCase()}`)
  return Object.fromEntries(names.map(name => [heading(name), (item: Item) => cellOf(item[name])]))
}
