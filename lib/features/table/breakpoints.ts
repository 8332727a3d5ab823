/** Which columns each size of screen has room for. The sizes are those of the media queries in live.css. */
import { familyOf, mainSet, onPhone } from './column-sets.js'
import type { Column } from './columns.js'

/** The table's width in em, less the star, from the first size above a phone. */
const ROOM: readonly number[] = [47, 65, 84, 99, 111]
/** Above a phone, each cell has more air. */
export const PADDING = 0.8

/**
 * For each column, the smallest screen that shows it: 0 is a phone. What not even the widest has room for is past the
 * last, so that no number of columns squeezes the names. `asked` says that the URL named the columns.
 */
export function smallestScreens(columns: readonly Column[], byShortName: boolean, asked: boolean): number[] {
  const byRank = [...columns].sort((a, b) => a.rank - b.rank)
  const first = asked ? onPhone(columns, ['position', 'number', 'name', ...byRank.map(familyOf)]) : mainSet(columns)
  const screens = new Map(first.map(column => [column, 0]))
  // Beside the whole name, a short one that tells nobody apart is only noise.
  const needless = !byShortName && !asked && columns.some(({ key }) => key === 'name') ? 'short_name' : undefined
  const widthOf = (some: Iterable<Column>): number => [...some].reduce((sum, { width }) => sum + width + PADDING, 0)
  ROOM.forEach((room, index) => {
    for (const column of byRank) {
      if (screens.has(column) || column.key === needless) continue
      const family = columns.filter(other => familyOf(other) === familyOf(column))
      if (widthOf(screens.keys()) + widthOf(family) <= room) for (const member of family) screens.set(member, index + 1)
    }
  })
  return columns.map(column => screens.get(column) ?? ROOM.length + 1)
}
