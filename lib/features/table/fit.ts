/** How a table's columns fit each screen. Every class and version of a session has the same few answers. */
import { LRUCache } from 'lru-cache'
import type { Scene } from '../../delivery/render/view.js'
import { sportOf } from '../../timing/sports/sports.js'
import { smallestScreens } from './breakpoints.js'
import { type ColumnSet, setsOf } from './column-sets.js'
import type { Column } from './columns.js'
import { rowsOf } from './layout.js'

export interface Fit {
  /** These three have one item for each column. */
  readonly names: readonly string[]
  readonly screens: readonly number[]
  readonly setClasses: readonly string[]
  readonly sets: readonly ColumnSet[]
}

const fits: LRUCache<string, Fit> = new LRUCache({ max: 200 })

export function fitOf({ session, query }: Scene, columns: readonly Column[]): Fit {
  const byShortName = columns.some(column => column.key === 'short_name') && session.rows.some(row => row.tag !== null)
  const key = `${byShortName} ${!!query.columns} ${columns.map(({ key, width, rank, words }) => [key, width, rank, words])}`
  let fit = fits.get(key)
  if (!fit) {
    const sets = [...setsOf(columns, byShortName)]
    fit = {
      names: columns.map(column => column.key.replace(/_\d+$/, '') + (column.words ? ' w' : '')),
      screens: smallestScreens(columns, byShortName, !!query.columns),
      setClasses: columns.map(column =>
        sets.map(([set, shown]) => (shown.includes(column) ? ` s${set.key.charAt(0)}` : '')).join(''),
      ),
      sets: sets.map(([set]) => set),
    }
    fits.set(key, fit)
  }
  return fit
}

/** None where the URL names the columns, or the sport has no laps. */
export function columnSetsOf(scene: Scene, columns: readonly Column[]): readonly ColumnSet[] {
  const offered = !scene.query.columns && sportOf(scene.session.info).hasLaps && rowsOf(scene).length > 0
  return offered ? fitOf(scene, columns).sets : []
}
