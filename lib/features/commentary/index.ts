/** The commentator's screen. */
import type { Feature } from '../../site/feature.js'
import { commentaryPage } from './page.js'

export const commentaryFeature: Feature = {
  menu: { path: '/commentary', name: t => t('Commentary'), suits: sport => sport.hasLaps },
  views: ({ plan }) => [commentaryPage(plan)],
}
