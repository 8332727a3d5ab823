/** What viewers hold: a page, with fragments swapped in as htmx would. Those who hold the same share the work. */
import { LRUCache } from 'lru-cache'
import { digest } from '../../delivery/render/rendition.js'
import { wire } from '../../delivery/render/wire.js'
import { type Body, textOf } from './fetch-body.js'

export interface Screen {
  readonly html: string
  /** The view's text, which patches edit. */
  readonly text: string
  readonly digest: string
}

/** Gives the view's text after an answer, and the fragment to swap in. */
export type Unpack = (text: string, answer: string) => { text: string; fragment: string }

export const asItIs: Unpack = (text, fragment) => ({ text, fragment })

/** What live.js reads from the page. */
export interface Page {
  readonly screen: Screen
  /** Its scripts and style sheets. */
  readonly assets: readonly string[]
  readonly base: string
  readonly view: string
  readonly version: number
  readonly epoch: string
  readonly query: string
  readonly delay: number
  /** Empty at full speed. */
  readonly pace: string
}

const MAX_BYTES = 64 * 1024 * 1024

function screenOf(html: string, text: string): Screen {
  return { html, text, digest: digest(html + text) }
}

function endOfElement(html: string, start: number, name: string): number {
  const tags = new RegExp(`<(/?)${name}\\b[^>]*>`, 'g')
  tags.lastIndex = start
  let depth = 0
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    depth += tag[1] ? -1 : 1
    if (depth === 0) return tags.lastIndex
  }
  return html.length
}

/** By its id alone, since an element of another kind may take its place. */
function placeOf(html: string, id: string): [start: number, end: number] | undefined {
  const idAt = html.indexOf(` id="${id}"`)
  const start = html.lastIndexOf('<', idAt)
  return idAt < 0 ? undefined : [start, endOfElement(html, start, html.slice(start + 1, idAt))]
}

function swapped(page: string, fragment: string): string {
  let html = page
  for (const { 1: name = '', 2: id = '', index } of fragment.matchAll(/<(\w+) id="([^"]*)" hx-swap-oob="true"/g)) {
    const element = fragment.slice(index, endOfElement(fragment, index, name)).replace(' hx-swap-oob="true"', '')
    const place = placeOf(html, id)
    if (place) html = html.slice(0, place[0]) + element + html.slice(place[1])
  }
  return html
}

function pageIn(html: string): Page | undefined {
  const [live] = /<div id="live" [^>]*><\/div>\s*<p id="trouble".*?<\/p>/s.exec(html) ?? []
  if (!live) return undefined
  const setting = (name: string): string =>
    (new RegExp(` data-${name}="([^"]*)"`).exec(live)?.[1] ?? '').replaceAll('&amp;', '&')
  const main = (): string => html.slice(html.indexOf('<main'), html.indexOf('</main>')).replace(live, '')
  const part = (id: string): string => html.slice(...(placeOf(html, id) ?? [0, 0]))
  let screen: Screen | undefined
  return {
    get screen(): Screen {
      screen ??= screenOf(lessWhatScriptKeeps(main()), wire.textOf(setting('parts').split(' ').map(part).join('')))
      return screen
    },
    assets: [...html.matchAll(/<(?:script src|link rel="stylesheet" href)="(\/[^"]*)"/g)].map(([, path = '']) => path),
    base: setting('base'),
    view: setting('view'),
    version: Number(setting('version')),
    epoch: setting('epoch'),
    query: setting('query'),
    delay: Number(setting('delay')),
    pace: setting('pace'),
  }
}

/**
 * Scripts run the clock, add the viewer's choices to a link, move the map's dots and copy the starred cars' rows.
 * A list to choose from is never swapped, since the viewer may have it open.
 */
function lessWhatScriptKeeps(html: string): string {
  return wire
    .textOf(html)
    .replace(/<select\b.*?<\/select>/gs, '')
    .replace(/<section id="starred".*?<\/section>/s, '')
}

function screenAfter({ html }: Screen, { text, fragment }: ReturnType<Unpack>): Screen {
  return screenOf(swapped(html, lessWhatScriptKeeps(fragment)), text)
}

export class Screens {
  readonly #pages: LRUCache<string, Page> = new LRUCache({ max: 50 })
  readonly #swaps: LRUCache<string, Screen> = new LRUCache({
    maxSize: MAX_BYTES,
    sizeCalculation: (screen, key) => screen.html.length + screen.text.length + key.length,
  })
  /** A whole crowd makes one swap in a row, and comparing is cheaper than looking up. */
  #last: { readonly from: Screen; readonly text: string; readonly to: Screen } | undefined

  /** `undefined` where it is not a live page. */
  open(body: Body): Page | undefined {
    const page = this.#pages.get(body.text) ?? pageIn(textOf(body))
    if (page) this.#pages.set(body.text, page)
    return page
  }

  swap(from: Screen, body: Body, unpack: Unpack = asItIs): Screen {
    if (this.#last?.from.digest === from.digest && this.#last.text === body.text) return this.#last.to
    const key = from.digest + body.text
    const to = this.#swaps.get(key) ?? screenAfter(from, unpack(from.text, textOf(body)))
    this.#swaps.set(key, to)
    this.#last = { from, text: body.text, to }
    return to
  }
}
