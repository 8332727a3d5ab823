/** Orienteering's split times. */
import type { Feature } from '../../site/feature.js'
import { splitsPage } from './page.js'

export { legsOf, type Ranked } from './legs.js'

export const splitsFeature: Feature = {
  menu: { path: '/splits', name: t => t('Splits'), suits: sport => sport.hasSplits },
  views: () => [splitsPage],
}
