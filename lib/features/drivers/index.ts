/** The search for a driver. */
import type { Feature } from '../../site/feature.js'
import { seasonOf } from '../championship/index.js'
import { paperworkOf } from '../meetings/index.js'
import { addDriverRoutes } from './routes.js'

export { driversPage } from './drivers.js'
export { pointsIn } from './points.js'

export const driversFeature: Feature = {
  routes: (router, site, host) => addDriverRoutes(router, site, paperworkOf(host), seasonOf(host).all()),
}
