/** The ticker as an Atom feed. */
import { createHash } from 'node:crypto'
import { sessionTitle } from '../../delivery/render/printing.js'
import { DELAY_PARAMETER, oneOf, type Parameters, withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Document, Scene } from '../../delivery/render/view.js'
import type { TickerItem } from '../../timing/model/snapshot.js'
import { chosenItems } from './chosen.js'
import { printTickerItem } from './lists.js'

export const EVENTS: Parameters = { events: oneOf('on', 'off') }

const PATH = '/ticker.atom'
const ATOM_TITLE_LENGTH = 80
/** What XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

export function atomPath({ site, query }: Scene): string {
  const { class: name, delay, events, lang, session } = query
  return withQuery(site.base + PATH, { class: name, delay, events, lang, session })
}

function changedAt(item: TickerItem): number {
  return (item.type === 'post' && item.editedAt) || item.at
}

function headline(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ')]
  return characters.length > ATOM_TITLE_LENGTH
    ? `${characters.slice(0, ATOM_TITLE_LENGTH - 1).join('')}…`
    : characters.join('')
}

/** The route adds `origin` and `log` to the query. The log's identity is the same on every node, under any host name. */
function atom(scene: Scene): string {
  const { session, site, t } = scene
  const { origin = '', log = '', ...query } = scene.query
  const { info } = session
  const items = chosenItems(scene)
  const server = createHash('sha256').update(log).digest('hex').slice(0, 16)
  const id = `urn:livetiming:${server}:ticker${site.base.replaceAll('/', ':')}`
  const entries = items.toReversed().map(item => {
    const text = printTickerItem(item, t)
    return {
      id: [id, ...[info.id, item.id].map(name => encodeURIComponent(name.toWellFormed()))].join(':'),
      type: item.type,
      title: headline(item.lap ? `${t('Lap {lap}', { lap: item.lap })}: ${text}` : text),
      author: item.type === 'post' && item.author,
      published: new Date(item.at).toISOString(),
      updated: new Date(changedAt(item)).toISOString(),
      text,
    }
  })
  const updated = new Date(
    items.reduce((latest, item) => Math.max(latest, changedAt(item)), info.startedAt),
  ).toISOString()
  const links = { self: origin + atomPath(scene), page: origin + withQuery(`${site.base}/ticker`, query) }
  const title = [t('Ticker'), info.event, session.rows.length > 0 && sessionTitle(info, t)].filter(Boolean).join(' · ')
  return `${render('ticker/atom', { id, title, updated, entries, site, query, ...links }).replace(NOT_XML, '')}\n`
}

export const atomDocument: Document = {
  path: PATH,
  topics: ['banner', 'order', 'ticker'],
  // Its links keep the delay.
  parameters: { ...EVENTS, ...DELAY_PARAMETER },
  type: 'application/atom+xml; charset=utf-8',
  text: atom,
}
