import { bannerPart } from '../../delivery/render/banner.js'
import type { Part } from '../../delivery/render/parts.js'
import { withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Document, Scene, View } from '../../delivery/render/view.js'
import type { Panel } from '../../site/feature.js'
import { EVENTS_KEPT, hasDroppedEvents } from '../../timing/analysis/events.js'
import type { TickerItem } from '../../timing/model/snapshot.js'
import { trackTime } from '../../timing/model/track-time.js'
import { sportOf } from '../../timing/sports/sports.js'
import { chosenMessages, messageList, PANEL_LINES } from '../table/index.js'
import { atomPath, EVENTS } from './atom.js'
import { chosenItems } from './chosen.js'
import { inReadingOrder, printTickerItem, tickerList } from './lists.js'

/** The page sends a list whole when it changes, and race control says thousands of things in a day. */
const MESSAGES_SHOWN = 100

export const tickerPage: View = {
  name: 'ticker',
  path: '/ticker',
  template: 'ticker/page',
  topics: ['banner', 'order', 'ticker', 'messages'],
  parameters: EVENTS,
  parts(scene: Scene): Part[] {
    const messages = chosenMessages(scene).slice(-MESSAGES_SHOWN).reverse()
    const cut = scene.query.events !== 'off' && hasDroppedEvents(scene.session)
    const note = render('ticker/cut', { t: scene.t, n: cut && EVENTS_KEPT })
    return [
      bannerPart(scene),
      { id: 'ticker', html: `<div id="ticker">${tickerList(scene, inReadingOrder(chosenItems(scene)))}${note}</div>` },
      { id: 'messages', html: `<div id="messages">${messageList(scene, messages)}</div>` },
    ]
  },
  context: (scene, { delay }) => ({
    title: scene.t('Ticker'),
    downloads: { json: withQuery('/api/v1/ticker', { session: scene.query.session }) },
    officials: scene.t(sportOf(scene.session.info).words.officials),
    atom: atomPath({ ...scene, query: { ...scene.query, delay } }),
  }),
}

function tickerData(scene: Scene): object {
  const { version, session, t } = scene
  const items = inReadingOrder(chosenItems(scene)).map(item => ({
    ...item,
    time: trackTime(item.at, session.info.utcOffsetMinutes),
    text: printTickerItem(item, t),
  }))
  return {
    version,
    session: session.info.id,
    complete: scene.query.events === 'off' || !hasDroppedEvents(session),
    items,
  }
}

export const tickerDocument: Document = {
  path: '/api/v1/ticker',
  topics: ['banner', 'order', 'ticker'],
  parameters: EVENTS,
  data: tickerData,
}

function latestItems(scene: Scene): TickerItem[] {
  return inReadingOrder(chosenItems(scene)).slice(0, PANEL_LINES)
}

export const tickerPanel: Panel = {
  id: 'ticker',
  path: '/ticker',
  heading: t => t('Ticker'),
  sources: scene => [...latestItems(scene), scene.session.info.utcOffsetMinutes],
  html: scene => tickerList(scene, latestItems(scene)),
}
