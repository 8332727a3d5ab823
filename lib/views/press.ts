/** Renders each page, fragment and document of a channel once a version, and holds the bytes. */
import { LRUCache } from 'lru-cache'
import type { Snapshot } from '../timing/snapshot.js'
import { encodeData, JSON_TYPE } from './data.js'
import { renderPage } from './page.js'
import { fragmentBetween, type Part } from './parts.js'
import { printTimeOfDay } from './printing.js'
import { type Query, writeQuery } from './query.js'
import { HTML, Rendition } from './rendition.js'
import { type Document, type Site, sceneOf, type View, versionOf } from './view.js'

const MAX_RENDITION_BYTES = 24 * 1024 * 1024
const MAX_PART_BYTES = 16 * 1024 * 1024
/** The key, the headers and the compressed copy. */
const OVERHEAD_BYTES = 2048

export const OPEN_TO_ALL: Readonly<Record<string, string>> = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'ETag, X-Version',
  'X-Content-Type-Options': 'nosniff',
}

export class Press {
  readonly site: Site
  readonly counts: { hits: number; misses: number } = { hits: 0, misses: 0 }
  readonly staleSince: () => number | undefined
  readonly #renditions: LRUCache<string, Rendition> = new LRUCache({
    maxSize: MAX_RENDITION_BYTES,
    sizeCalculation: rendition => rendition.body.length + OVERHEAD_BYTES,
  })
  readonly #parts: LRUCache<string, readonly Part[]> = new LRUCache({
    maxSize: MAX_PART_BYTES,
    sizeCalculation: parts => parts.reduce((bytes, part) => bytes + part.html.length, OVERHEAD_BYTES),
  })

  constructor(site: Site, staleSince: () => number | undefined) {
    this.site = site
    this.staleSince = staleSince
  }

  /** `key` must name everything on which the bytes depend. */
  once(key: string, make: () => Rendition): Rendition {
    let rendition = this.#renditions.get(key)
    this.counts[rendition ? 'hits' : 'misses']++
    if (!rendition) {
      rendition = make()
      this.#renditions.set(key, rendition)
    }
    return rendition
  }

  page(view: View, snapshot: Snapshot, path: string, query: Query, page: Query): Rendition {
    const stale = this.staleSince()
    const staleSince = stale === undefined ? undefined : printTimeOfDay(stale, snapshot.session.info)
    const live = { view: view.name, version: versionOf(view, snapshot), staleSince }
    return this.once(`page ${path} ${live.version} ${live.staleSince} ${writeQuery(query)} ${writeQuery(page)}`, () => {
      const { site } = this
      const parts = this.#partsOf(view, snapshot, query)
      const context = view.context(sceneOf(site, view, snapshot, query), page)
      return renderPage({
        site,
        path,
        template: view.template,
        framable: view.framable,
        query,
        page,
        context,
        parts,
        live,
      })
    })
  }

  /** What changed from one snapshot to the other; without `since`, the whole view. Empty where nothing did. */
  fragment(view: View, since: Snapshot | undefined, snapshot: Snapshot, query: Query): Rendition {
    const version = versionOf(view, snapshot)
    return this.once(`fragment ${view.name} ${since && versionOf(view, since)} ${version} ${writeQuery(query)}`, () => {
      const html = fragmentBetween(since && this.#partsOf(view, since, query), this.#partsOf(view, snapshot, query))
      const headers = { 'Content-Type': HTML, 'X-Version': String(version), 'Access-Control-Allow-Origin': '*' }
      return new Rendition(html, headers, `${this.site.epoch}-`)
    })
  }

  document(document: Document, snapshot: Snapshot, query: Query, dataType: string = JSON_TYPE): Rendition {
    const version = versionOf(document, snapshot)
    const staleSince = this.staleSince()
    const type = 'type' in document ? document.type : dataType
    return this.once(`document ${document.path} ${type} ${version} ${staleSince} ${writeQuery(query)}`, () => {
      const scene = { ...sceneOf(this.site, document, snapshot, query), staleSince }
      const body = 'text' in document ? document.text(scene) : encodeData(document.data(scene), type, query.fields)
      const headers = {
        ...OPEN_TO_ALL,
        'Content-Type': type,
        'X-Version': String(version),
        Vary: 'Accept-Encoding, Accept',
      }
      return new Rendition(body, headers, `${this.site.epoch}-`)
    })
  }

  #partsOf(view: View, snapshot: Snapshot, query: Query): readonly Part[] {
    const key = `${view.name} ${versionOf(view, snapshot)} ${writeQuery(query)}`
    let parts = this.#parts.get(key)
    if (!parts) {
      parts = view.parts(sceneOf(this.site, view, snapshot, query))
      this.#parts.set(key, parts)
    }
    return parts
  }
}
