/** A record's content as parts, each with the revision that wrote it: so an edit writes only what it changed. */
import { createHash, randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { type RecordKind, StaleRevision } from './kind.js'
import { CHANGES_KEPT } from './merge.js'
import type { ChangeV2, RecordV2 } from './stored/v2.js'

/** Who made an edit, and what it was in a few words. Only an edit that says so can be undone. */
export type Signature = Pick<ChangeV2, 'id' | 'author' | 'what'>

type Values = Map<string, unknown>

function split({ lists = {}, empty }: RecordKind<unknown>, content: unknown): Values {
  const plain = JSON.parse(JSON.stringify(content))
  const values: Values = new Map()
  for (const [field, value] of Object.entries(Array.isArray(empty) ? { '': plain } : plain)) {
    if (!Object.hasOwn(lists, field)) {
      values.set(field, value)
      continue
    }
    const keys = (value as never[]).map(item => {
      const key = lists[field]?.(item)
      if (!key || values.has(`${field}/${key}`)) throw new Error(`An item of "${field}" has no key of its own.`)
      values.set(`${field}/${key}`, item)
      return key
    })
    values.set(`${field}/`, keys)
  }
  return values
}

/** An item that the order does not know came from an edit that the order's writer had not seen, and goes last. */
function listIn(values: Values, field: string): unknown[] {
  const start = `${field}/`
  const known = ((values.get(start) ?? []) as string[]).map(key => start + key)
  const all = [...values.keys()].filter(key => key.startsWith(start) && key !== start)
  return [...new Set([...known, ...all])].filter(key => values.has(key)).map(key => values.get(key))
}

function join({ lists = {}, empty }: RecordKind<unknown>, values: Values): unknown {
  const names = Object.keys(lists)
  const fields = [...values].filter(([key]) => !names.some(field => key.startsWith(`${field}/`)))
  const content = Object.fromEntries([...fields, ...names.map(field => [field, listIn(values, field)])])
  return Array.isArray(empty) ? content[''] : content
}

function valuesOf(kind: RecordKind<unknown>, record: RecordV2 | undefined): Values {
  const values = split(kind, record?.base?.content ?? kind.empty)
  const parts = Object.entries(record?.parts ?? {}).sort(
    ([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1),
  )
  for (const [key, { value }] of parts) {
    if (value === undefined) values.delete(key)
    else values.set(key, value)
  }
  return values
}

export function contentOf<Content>(kind: RecordKind<Content>, record: RecordV2, place: string): Content {
  kind.format.check(record.format, place)
  return kind.format.upgrade(join(kind, valuesOf(kind, record)), record.format, place)
}

function digestOf(value: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([value]))
    .digest('hex')
    .slice(0, 12)
}

function nextRevision(record: RecordV2 | undefined): number {
  return Math.max((record?.revision ?? 0) + 1, Date.now())
}

/** Each is a part's key, its value so far and its new one. */
type Writes = readonly (readonly [key: string, before: unknown, after: unknown])[]

function written(record: RecordV2, writes: Writes, by: Signature | undefined): RecordV2 {
  const at = nextRevision(record)
  const parts = { ...record.parts, ...Object.fromEntries(writes.map(([key, , value]) => [key, { at, value }])) }
  if (!by) return { ...record, revision: at, parts }
  const undoing = Object.fromEntries(writes.map(([key, before, after]) => [key, { before, after: digestOf(after) }]))
  const change = { id: by.id, at, author: by.author, what: by.what, parts: undoing }
  return { ...record, revision: at, parts, changes: [...record.changes, change].slice(-CHANGES_KEPT) }
}

/** In the kind's newest format. Parts of two formats cannot mix, so an upgrade makes the whole content the base. */
function upToDate(kind: RecordKind<unknown>, record: RecordV2 | undefined): RecordV2 {
  if (record?.format === kind.format.version) return record
  const base = record ? { at: record.revision, content: contentOf(kind, record, kind.name) } : null
  return { version: 2, revision: record?.revision ?? 0, format: kind.format.version, base, parts: {}, changes: [] }
}

/** `record` itself where the content is what it was. */
export function withContent<Content>(
  kind: RecordKind<Content>,
  record: RecordV2 | undefined,
  content: Content,
  by?: Signature,
): RecordV2 | undefined {
  const current = upToDate(kind, record)
  const [before, after] = [valuesOf(kind, current), split(kind, content)]
  const writes = [...new Set([...before.keys(), ...after.keys()])]
    .map(key => [key, before.get(key), after.get(key)] as const)
    .filter(([, old, fresh]) => !isDeepStrictEqual(old, fresh))
  return writes.length > 0 ? written(current, writes, by) : record
}

/** What a change wrote and still stands. A list's order may have moved on, and is then left as it is. */
function reversal({ parts }: RecordV2, change: ChangeV2): Writes | undefined {
  const all = Object.entries(change.parts)
  const standing = all.filter(([key, { after }]) => digestOf(parts[key]?.value) === after)
  const overwritten = all.some(each => !standing.includes(each) && !each[0].endsWith('/'))
  return overwritten ? undefined : standing.map(([key, { before }]) => [key, parts[key]?.value, before])
}

export function canUndo(record: RecordV2, change: ChangeV2): boolean {
  return reversal(record, change) !== undefined
}

/** An undo is a change too, so it can be undone in turn. */
export function withUndone(record: RecordV2, change: ChangeV2, author: string): RecordV2 {
  const writes = reversal(record, change)
  if (!writes) throw new StaleRevision('This has been changed again since. Undo the later change first.')
  return written(record, writes, {
    id: randomUUID(),
    author,
    what: `Undone: ${change.what}`.replace(/^Undone: Undone: /, ''),
  })
}
