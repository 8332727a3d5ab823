/** Lap and gap charts. */
import type { Feature } from '../../site/feature.js'
import { chartsPage } from './page.js'

export { lineChart, quantile, roundTicks } from './line-chart.js'
export { chartName, traceOf } from './page.js'

export const chartsFeature: Feature = {
  menu: { path: '/charts', name: t => t('Charts'), suits: sport => sport.hasLaps },
  views: () => [chartsPage],
}
