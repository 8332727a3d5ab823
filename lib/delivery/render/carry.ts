/** Links in parts are the same for everyone. They get the viewer's choices here, or from live.js after a swap. */
import { type Query, writeQuery } from './query.js'

const LINK = /(<(?:a|link) [^<>]*?href=")(\/[^"#]*)([^"]*")( data-carry| data-undelayed)?/g

/**
 * A link marked `data-carry` gets each choice that it does not make itself, and `own` too if it leads to `path`.
 * Every other link into the site gets the delay, so that a page which forgets to pass it on gives nothing away.
 */
export function carryChoices(html: string, carried: Query, path: string, own: Query): string {
  const pairsOf = (query: Query): string[] => writeQuery(query).split('&').filter(Boolean)
  const [elsewhere, here, delay] = [
    pairsOf(carried),
    pairsOf({ ...carried, ...own }),
    pairsOf({ delay: carried.delay }),
  ]
  if (here.length === 0) return html
  return html.replace(LINK, (link, open: string, href: string, close: string, mark = '') => {
    if (mark === ' data-undelayed' || href.startsWith('/assets/') || open.includes('"manifest"')) return link
    const [to, search] = href.split('?')
    const made = search?.split('&amp;').map(pair => pair.split('=')[0]) ?? []
    const missing = (mark ? (to === path ? here : elsewhere) : delay).filter(pair => !made.includes(pair.split('=')[0]))
    if (missing.length === 0) return link
    return `${open}${href}${search === undefined ? '?' : '&amp;'}${missing.join('&amp;')}${close}${mark}`
  })
}
