/** Questions across sessions: the search box, and the lists of results and of sessions. */

import type { Feature } from '../../site/feature.js'
import { addSearchRoutes } from './routes.js'

export { RESULT_COLUMNS, resultItems } from './results.js'

export const searchFeature: Feature = {
  menu: { path: '/search', name: t => t('Search'), unpinned: true },
  routes: addSearchRoutes,
}
