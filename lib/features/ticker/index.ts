/** The ticker: posts and automatic events, as a page, a panel, JSON and Atom. */
import type { Feature } from '../../site/feature.js'
import { addAtomRoute } from './atom-route.js'
import { addPostPages } from './desk.js'
import { tickerDocument, tickerPage, tickerPanel } from './page.js'

export const tickerFeature: Feature = {
  menu: { path: '/ticker', name: t => t('Ticker') },
  panel: tickerPanel,
  views: () => [tickerPage],
  documents: () => [tickerDocument],
  routes: addAtomRoute,
  journalists: addPostPages,
}
