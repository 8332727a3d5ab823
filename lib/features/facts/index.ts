/** A race's facts: who won and led, what was a record, and what was a first. */

import type { Feature } from '../../site/feature.js'
import { addFactRoutes } from './routes.js'

export { factsPage, factsPart } from './page.js'
export { raceFacts } from './race.js'
export { factsData } from './routes.js'
export { settingOf } from './setting.js'

export const factsFeature: Feature = { routes: addFactRoutes }
