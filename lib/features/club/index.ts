/** The club's name, colour, logo and sponsors. */

import type { Feature } from '../../site/feature.js'
import { CLUB } from './club.js'
import { addClubPages } from './desk.js'
import { addClubRoutes } from './routes.js'
import { shownClub } from './shown.js'

export { CLUB, clubOf, imagesOf, type Letterhead } from './club.js'
export { imagePath, shownClub } from './shown.js'

export const clubFeature: Feature = {
  shape: ({ records }) => records.revision(CLUB),
  frame: ({ records, plan }) =>
    records.revision(CLUB) > 0 ? { club: shownClub(records.read(CLUB), `${plan.base}/`) } : {},
  routes: (router, site, { records }) => addClubRoutes(router, site, records),
  desk: (pages, { settled }) => addClubPages(pages, settled),
}
