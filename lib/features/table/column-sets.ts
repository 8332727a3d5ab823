/**
 * What a phone shows of a table. Every row carries all its cells and says in which sets each one is, so a viewer
 * changes sets by a style alone and pulls the same fragments as everyone else.
 */
import type { Parameter } from '../../delivery/render/query.js'
import { oneOf } from '../../delivery/render/query.js'
import type { Translate } from '../../delivery/render/words.js'
import type { Column } from './columns.js'

/** In em: the narrowest phone, less the star. */
const PHONE_ROOM = 25
const PHONE_PADDING = 0.4
/** A name takes what is left, and at least this. */
const LEAST_NAME = 4.5

export interface ColumnSet {
  /** The value of `set=`. live.css has a rule for each. */
  readonly key: string
  name(t: Translate): string
  /** Columns, the most needed first. `who` is the short name where those tell the cars apart, and else the name. */
  readonly wanted: readonly string[]
  /** It is offered where the table has one of these. */
  readonly needs: readonly string[]
  /** It takes a second line where it needs one. */
  readonly wraps?: boolean
}

const MAIN = ['position', 'number', 'name', 'points', 'gap', 'last_lap', 'total_time', 'best_lap', 'laps', 'penalty']
const TIMED_MAIN = ['position', 'number', 'name', 'gap', 'last_lap', 'best_lap', 'total_time', 'laps']

export const COLUMN_SETS: readonly ColumnSet[] = [
  {
    key: 'laps',
    name: t => t('Laps'),
    wanted: ['position', 'number', 'who', 'last_lap', 'best_lap', 'laps'],
    needs: ['last_lap'],
  },
  { key: 'sectors', name: t => t('Sectors'), wanted: ['position', 'number', 'sector', 'who'], needs: ['sector'] },
  {
    key: 'pits',
    name: t => t('Pits'),
    wanted: ['position', 'number', 'name', 'stops', 'pit_time', 'stint', 'tyre', 'laps'],
    needs: ['stops', 'tyre'],
  },
  {
    key: 'classic',
    name: t => t('Classic'),
    wanted: ['position', 'who', 'state', 'laps', 'total_time', 'gap', 'sector', 'stops'],
    needs: ['total_time', 'sector'],
    wraps: true,
  },
]

export const columnSet: Parameter = text => oneOf('main', ...COLUMN_SETS.map(({ key }) => key))(text) ?? 'main'

/** Two sectors of three would mislead, so a run of columns comes and goes as one. */
export function familyOf({ key }: Column): string {
  return key.replace(/^(sector|part|split)_\d+$/, '$1')
}

/** As many of the wanted columns as a phone has room for. */
export function onPhone(columns: readonly Column[], wanted: readonly string[], room: number = PHONE_ROOM): Column[] {
  const shown: Column[] = []
  let left = room
  for (const name of new Set(wanted)) {
    const family = columns.filter(column => familyOf(column) === name)
    const width = family.reduce((sum, { width }) => sum + (width < 10 ? width : LEAST_NAME) + PHONE_PADDING, 0)
    if (width > left) continue
    left -= width
    shown.push(...family)
  }
  return shown
}

function goesByBestLap(columns: readonly Column[]): boolean {
  return columns.some(({ key, rank }) => key === 'best_lap' && rank === 0)
}

/** Who it is, the gap and the last lap. A table that lacks those fills the room with what decides its order. */
export function mainSet(columns: readonly Column[]): Column[] {
  const has = (key: string): boolean => columns.some(column => column.key === key)
  const shown = onPhone(columns, [
    ...(goesByBestLap(columns) ? TIMED_MAIN : MAIN),
    ...(has('name') ? [] : ['short_name', 'state']),
  ])
  // The name comes before any further figure.
  const figures = shown.filter(({ key }) => !['position', 'number', 'name'].includes(key))
  return has('name') ? shown.filter(column => !figures.slice(2).includes(column)) : shown
}

/** The sets that this table has something for, each with its columns. */
export function setsOf(columns: readonly Column[], byShortName: boolean): Map<ColumnSet, Column[]> {
  const sets = new Map<ColumnSet, Column[]>()
  for (const set of COLUMN_SETS) {
    const wanted = set.wanted.flatMap(name => {
      if (name === 'who') return byShortName ? ['short_name'] : ['number', 'name']
      return name === 'total_time' && goesByBestLap(columns) ? ['best_lap'] : [name]
    })
    const shown = onPhone(columns, wanted, set.wraps ? Number.POSITIVE_INFINITY : PHONE_ROOM)
    if (shown.some(column => set.needs.includes(familyOf(column)))) sets.set(set, shown)
  }
  return sets
}
