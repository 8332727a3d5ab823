/** The live table, and the columns and rows that other pages print too. */
import type { Feature } from '../../site/feature.js'
import { columnChoice } from './layout.js'
import { livePage } from './page.js'

export { PADDING } from './breakpoints.js'
export { carLink } from './car-link.js'
export { COLUMN_NAMES, type Column, type ColumnName, columnsNamed } from './columns.js'
export { fastestShown } from './fastest.js'
export {
  chosenClass,
  classStem,
  columnList,
  columnNamesOf,
  columnsOf,
  isChosen,
  readColumnNames,
  rowsOf,
} from './layout.js'
export { chosenMessages, messageList, numbersOf } from './messages.js'
export { briefName, shortNameOf } from './names.js'
export { latestMessagePart, PANEL_LINES, TABLE_TOPICS } from './page.js'
export { MARK_SIGNS, tablePart } from './table.js'

export const tableFeature: Feature = {
  menu: { path: '/', name: t => t('Timing'), unpinned: true },
  shape: ({ plan }) => plan.columns,
  frame: ({ plan }) => ({ columns: columnChoice(plan.columns) }),
  views: ({ features }) => [livePage(features.flatMap(feature => feature.panel ?? []))],
}
