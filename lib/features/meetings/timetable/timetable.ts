/** A meeting's timetable, and the edits that keep each item's identity. */

import { randomUUID } from 'node:crypto'
import { StoredFormat } from '../../../base/stored-format.js'
import type { RecordKind } from '../../../store/records/kind.js'
import type { ItemV1, TimetableV1 } from '../stored/timetable-v1.js'
import { later } from './wall-clock.js'

export type Item = ItemV1
export type Timetable = TimetableV1

/** An item as it is typed. */
export interface TypedItem extends Pick<Item, 'name' | 'group' | 'minutes'> {
  readonly start: string
}

export const TIMETABLE: RecordKind<Timetable> = {
  name: 'timetable',
  format: new StoredFormat('timetable'),
  empty: { items: [], edition: 0, editedAt: 0 },
}

/** How long an item is taken to last where the timetable does not say. */
export const USUAL_MINUTES = 30

export function startOf({ planned, slip }: Item): string {
  return later(planned, slip)
}

export function dayOf(item: Item): string {
  return startOf(item).slice(0, 10)
}

export function titleOf({ name, group }: Pick<Item, 'name' | 'group'>): string {
  return group ? `${group}: ${name}` : name
}

export function edited({ edition }: Timetable, items: readonly Item[], at: number): Timetable {
  const inOrder = items.toSorted((a, b) => startOf(a).localeCompare(startOf(b)))
  return { items: inOrder, edition: edition + 1, editedAt: at }
}

/** What tells that a line is an item that was there before, the surest first. Another day's is another item. */
const LIKENESSES: readonly ((start: string, title: string) => string)[] = [
  (start, title) => `${start} ${title}`,
  (start, title) => `${start.slice(0, 10)} ${title}`,
  start => start,
]

/** An item that was only moved or renamed keeps its id and its session, so a calendar updates it in place. */
export function retyped(before: readonly Item[], typed: readonly TypedItem[]): Item[] {
  const left = new Set(before)
  const earlier = new Map<TypedItem, Item>()
  for (const likeness of LIKENESSES) {
    const keyed = [...left].map(item => ({ item, key: likeness(startOf(item), titleOf(item)) }))
    for (const line of typed.filter(each => !earlier.has(each))) {
      const wanted = likeness(line.start, titleOf(line))
      const found = keyed.find(({ item, key }) => key === wanted && left.has(item))?.item
      if (found && left.delete(found)) earlier.set(line, found)
    }
  }
  return typed.map(line => {
    const { start, ...said } = line
    const old = earlier.get(line)
    const { planned, slip } = old && startOf(old) === start ? old : { planned: start, slip: 0 }
    return { id: old?.id ?? randomUUID(), planned, slip, ...said, session: old?.session }
  })
}

/** Moves `first` and the rest of its day. */
export function slipped(items: readonly Item[], first: Item, minutes: number): Item[] {
  const from = items.indexOf(first)
  return items.map((item, index) =>
    index >= from && dayOf(item) === dayOf(first) ? { ...item, slip: item.slip + minutes } : item,
  )
}
