/** A page for each driver. */

import type { Feature } from '../../site/feature.js'
import { addDriverRoutes } from './routes.js'

export { driverData, driverItem } from './data.js'
export { driverLinks, driverPage, driversPage } from './pages.js'
export { type Points, pointsIn } from './points.js'
export { withEntrants } from './present.js'
export { everyone } from './routes.js'

export const driversFeature: Feature = { routes: addDriverRoutes }
