/** The track map, with battles and where a car would rejoin. */

import { digest } from '../../delivery/render/rendition.js'
import type { Feature } from '../../site/feature.js'
import type { Outline } from '../../track/outline.js'
import { mapDocument } from './data.js'
import { mapPage } from './page.js'

export { type MapSettings, surveyOf } from './data.js'
export { drawingParts } from './drawing.js'

export const mapFeature: Feature = {
  menu: { path: '/map', name: t => t('Map'), suits: sport => sport.hasLaps },
  // An outline is long, and the shape is asked for every second.
  shape: ({ plan }) => [plan.circuit && digestOfOutline(plan.circuit), plan.pitLoss],
  views: ({ plan }) => [mapPage(plan)],
  documents: ({ plan }) => [mapDocument(plan)],
}

const digests: WeakMap<Outline, string> = new WeakMap()

function digestOfOutline(outline: Outline): string {
  if (!digests.has(outline)) digests.set(outline, digest(JSON.stringify(outline)))
  return digests.get(outline) as string
}
