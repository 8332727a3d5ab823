/** Circuits, their layouts and their lap records. */

import type { Feature } from '../../site/feature.js'
import { addCircuitPages } from './desk.js'
import { addCircuitRoutes } from './routes.js'
import { followRecords, termsAt } from './terms.js'

export { type Circuit, circuitsIn } from './circuits.js'
export { type CircuitScene, circuitData, circuitPage, circuitsPage } from './pages.js'
export { recordBefore } from './records.js'
export { recordVisit } from './routes.js'

export const circuitsFeature: Feature = {
  start: followRecords,
  terms: termsAt,
  routes: addCircuitRoutes,
  desk: addCircuitPages,
}
