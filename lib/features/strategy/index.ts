/** Stints, stops, forecasts and drivers' time. */

import type { Feature, Host } from '../../site/feature.js'
import { paperworkOf } from '../meetings/index.js'
import { addDriverLimitPages } from './desk.js'
import type { ClassLimits } from './limits.js'
import { limitsAt, limitsShape } from './meeting-limits.js'
import { strategyPage } from './page.js'

export { looksAhead } from './field.js'
export { type ClassLimits, LIMIT_PARAMETERS, limitsFor, printMargin } from './limits.js'

/** By a meeting's id. */
export function limitsOf(host: Host): (meeting: string | null) => ClassLimits {
  return meeting => limitsAt(paperworkOf(host).meetings, meeting)
}

export const strategyFeature: Feature = {
  menu: { path: '/strategy', name: t => t('Strategy'), suits: sport => sport.hasLaps },
  shape: host => [limitsShape(paperworkOf(host).meetings), host.plan.pitLoss],
  views: host => [strategyPage(limitsOf(host), host.plan.pitLoss)],
  desk: (pages, host) => addDriverLimitPages(pages, paperworkOf(host).meetings),
}
