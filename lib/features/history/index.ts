/** The index from which questions across sessions are answered. It has no page of its own. */

import type { Feature, Stop } from '../../site/feature.js'
import { historyOf } from './visit.js'

export { History, type Past, perPast } from './history.js'
export { fastestIn, hasStarted, isContest, isOnPodium, polesIn } from './honours.js'
export { exportedHistoryLinks } from './links.js'
export { printPlace } from './print.js'
export {
  type Drive,
  type Line,
  lapsDrivenBy,
  lineOf,
  linesOf,
  placeInClass,
  quickestOf,
  type Summary,
} from './summary.js'
export { SummaryFiles } from './summary-files.js'
export { type HistoryPage, type HistoryScene, type HistoryVisit, historyOf, historyVisit } from './visit.js'

export const historyFeature: Feature = {
  start(host): Stop {
    const history = historyOf(host)
    // So that the first to ask does not wait. Whoever asks is told of a failure.
    history.past().catch(() => {})
    return () => history.close()
  },
}
