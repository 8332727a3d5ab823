/** Most versions change little, so a costly piece of a view is made again only when one of its sources has changed. */
import { LRUCache } from 'lru-cache'
import type { Row } from '../../timing/model/snapshot.js'
import type { Part } from './parts.js'
import { type Query, writeQuery } from './query.js'
import type { Scene } from './view.js'

export { lapSources } from '../../timing/analysis/laps.js'

interface Made {
  readonly sources: readonly unknown[]
  readonly value: unknown
  /** The newest for which it has been asked. */
  version: number
}

/** The newest, which live viewers will want again, and the last two that delayed ones asked for. */
const VERSIONS_HELD = 3
/** Versions share most of their text, so they take far less than this counts. */
const MOST_BYTES = 96 * 1024 * 1024
const LEAST_BYTES = 512

/** Of a string or a part. */
function textLength(value: unknown): number {
  const part = value as Partial<Part> | null | undefined
  return part?.length ?? part?.html?.length ?? 0
}

function bytesOf({ sources, value }: Made): number {
  const lengths = [value].flat().map(textLength)
  return lengths.reduce((sum, length) => sum + length, LEAST_BYTES + 8 * sources.length)
}

const made: LRUCache<string, readonly Made[]> = new LRUCache({
  maxSize: MOST_BYTES,
  sizeCalculation: versions => versions.reduce((sum, version) => sum + bytesOf(version), 0),
})

/** `sources` must hold all that `make` reads of the session. They are compared by identity. */
export function memo<Value>(
  { site, query, version }: Scene,
  name: string,
  sources: readonly unknown[],
  make: () => Value,
): Value {
  const key = `${name} ${site.base} ${writeQuery(query)}`
  const versions = made.get(key) ?? []
  const held = versions.find(
    each => each.sources.length === sources.length && sources.every((source, index) => source === each.sources[index]),
  )
  if (held) {
    held.version = Math.max(held.version, version)
    return held.value as Value
  }
  const value = make()
  const newest = versions.reduce((a, b) => (b.version > a.version ? b : a), versions[0] as Made)
  const kept = versions.filter((each, index) => each === newest || index < VERSIONS_HELD - 2)
  made.set(key, [{ sources, value, version }, ...kept])
  return value
}

/** Else every row of the history's ten minutes would be held in each layout, and few of them are wanted again. */
const ROWS_HELD_MS = 60_000

/** Rows are immutable, so each is rendered once for each layout in which it appears. Gives what is known in one layout. */
export function rowMemo<Value>(): (layout: string) => WeakMap<Row, Value> {
  const layouts = new LRUCache<string, WeakMap<Row, Value>>({
    max: 128,
    ttl: ROWS_HELD_MS,
    memoMethod: () => new WeakMap(),
  })
  return layout => layouts.memo(layout)
}

/** For a piece that no other choice of the viewer's changes, and that all viewers in one language so share. */
export function inLanguage(scene: Scene, query: Query = {}): Scene {
  return { ...scene, query: { lang: scene.query.lang, ...query } }
}
