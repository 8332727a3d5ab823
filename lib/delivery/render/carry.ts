/** Links in parts are the same for everyone. They get the viewer's choices here, or from live.js after a swap. */
import { type Query, writeQuery } from './query.js'

const LINK = /(<(?:a|link) [^<>]*?href=")(\/[^"#?]*)(\?[^"#]*)?([^"]*")( data-carry| data-undelayed)?/g

/**
 * A link marked `data-carry` gets each choice that it does not make itself, and `own` too if it leads to `path`.
 * The mark then says what was added, so that a page can tell its parts' text from them.
 * Every other link into the site gets the delay, so that a page which forgets to pass it on gives nothing away.
 */
export function carrier(carried: Query, path: string, own: Query): (html: string) => string {
  const pairsOf = (query: Query): string[] => writeQuery(query).split('&').filter(Boolean)
  const [elsewhere, here, delay] = [
    pairsOf(carried),
    pairsOf({ ...carried, ...own }),
    pairsOf({ delay: carried.delay }),
  ]
  if (here.length === 0) return html => html
  const nameOf = (pair: string): string => pair.slice(0, pair.indexOf('='))
  const carry = (
    link: string,
    open: string,
    to: string,
    search: string | undefined,
    close: string,
    mark = '',
  ): string => {
    if (mark === ' data-undelayed' || to.startsWith('/assets/') || open.includes('"manifest"')) return link
    const wanted = mark ? (to === path ? here : elsewhere) : delay
    const made = search?.slice(1).split('&amp;').map(nameOf)
    const missing = made ? wanted.filter(pair => !made.includes(nameOf(pair))) : wanted
    if (missing.length === 0) return link
    const added = (search ? '&amp;' : '?') + missing.join('&amp;')
    return `${open}${to}${search ?? ''}${added}${close}${mark && `${mark}="${added}"`}`
  }
  return html => html.replace(LINK, carry)
}
