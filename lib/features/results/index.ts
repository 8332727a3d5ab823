/** The pages of finished sessions. */
import type { Feature } from '../../site/feature.js'
import { papersOf } from '../papers/index.js'
import { addArchiveRoutes } from './routes.js'

export { type ExportedSite, exportAll, type File, pageOf } from './export.js'
export { EXPORTED_LINKS, type Links, linksOnNode } from './links.js'
export { archivePage, statusOf } from './pages.js'

export const resultsFeature: Feature = {
  menu: { path: '/sessions', name: t => t('Results'), unpinned: true },
  routes: (router, site, host) => addArchiveRoutes(router, site, papersOf(host)),
}
