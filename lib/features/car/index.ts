/** One car's laps, stints and stops. */
import type { Feature } from '../../site/feature.js'
import { carDocument, carPage } from './page.js'

export { carHead, rowNamed } from './head.js'
export { lapsPart } from './record.js'

export const carFeature: Feature = {
  views: () => [carPage],
  documents: () => [carDocument],
}
