/** The stewards' results and grids, as numbered PDFs. */
import type { Feature, Host } from '../../site/feature.js'
import { perChannel } from '../../site/feature.js'
import { addPaperPages } from './desk/pages.js'
import { outdatedRemarks } from './desk/sheets.js'
import { Papers } from './papers.js'
import { addPaperRoutes } from './routes.js'

export { isSameRace } from './grid.js'
export { paperFiles } from './pages/export.js'
export {
  EXPORTED_PAPERS,
  gridPageOf,
  type IssueLine,
  issueLine,
  issueLines,
  type PaperLinks,
  papersOnNode,
  sourceAt,
} from './pages/list.js'
export { decisionLines, originLines, printShare } from './pages/wording.js'
export { Papers, type PublishedGrid, type SessionSource, sourceOf } from './papers.js'
export { instantAskedBy, issueLinesAskedBy } from './routes.js'

export const papersOf: (host: Host) => Papers = perChannel(({ records, plan }) => new Papers(records, plan.name))

export const papersFeature: Feature = {
  routes: (router, site, host) => addPaperRoutes(router, site, papersOf(host)),
  desk: (pages, host) =>
    addPaperPages(pages, papersOf(host), () => host.features.flatMap(feature => feature.rankings?.(host) ?? [])),
  remarks: (host, desk) => outdatedRemarks(desk, host.archive, papersOf(host)),
}
