/** News of a viewer's starred cars. */
import type { Feature } from '../../site/feature.js'
import { limitsOf } from '../strategy/index.js'
import { alertsDocument } from './document.js'

export const alertsFeature: Feature = {
  documents: host => [alertsDocument(limitsOf(host))],
}
