/** Renders each page, fragment and document of a channel once a version, and holds the bytes. */
import { LRUCache } from 'lru-cache'
import type { HttpError } from '../../base/http-error.js'
import type { Archive } from '../../store/archive/archive.js'
import { emptySnapshot } from '../../timing/changes/fold.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { ArchiveHistory, ReadableArchive } from './archive-history.js'
import { encodeData, JSON_TYPE } from './encode.js'
import { renderPage } from './page.js'
import { fragmentBetween, type Part } from './parts.js'
import { pastSnapshot } from './past.js'
import { NO_CHANGE, patchBetween, wholePatch } from './patch.js'
import { printTimeOfDay } from './printing.js'
import { type Query, writeQuery } from './query.js'
import { HTML, Rendition } from './rendition.js'
import { withCarsMeant } from './typed-cars.js'
import { type Document, keepsFullSpeed, patienceOf, type Site, sceneOf, type View, versionOf } from './view.js'

const MAX_RENDITION_BYTES = 24 * 1024 * 1024
const MAX_PART_BYTES = 16 * 1024 * 1024
/** A patch is held until the viewers with the longest delay have had it. */
const MAX_PATCH_BYTES = 12 * 1024 * 1024
/** The key, the headers and the compressed copy. */
const OVERHEAD_BYTES = 2048
/** A group's text only points to its children's. */
const CHILD_BYTES = 200

export const OPEN_TO_ALL: Readonly<Record<string, string>> = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'ETag, X-Version',
  'X-Content-Type-Options': 'nosniff',
}

export function dataHeaders(type: string): Record<string, string> {
  return { ...OPEN_TO_ALL, 'Content-Type': type, Vary: 'Accept-Encoding, Accept' }
}

function patchKey(view: View, since: Snapshot, snapshot: Snapshot, query: Query): string {
  return `${view.name} ${versionOf(view, since)} ${versionOf(view, snapshot)} ${writeQuery(query)}`
}

export class RenderCache {
  readonly site: Site
  readonly counts: { hits: number; misses: number } = { hits: 0, misses: 0 }
  readonly staleSince: () => number | undefined
  readonly #archive: Archive
  readonly #history: ArchiveHistory | undefined
  readonly #renditions: LRUCache<string, Rendition> = new LRUCache({
    maxSize: MAX_RENDITION_BYTES,
    sizeCalculation: rendition => rendition.length + OVERHEAD_BYTES,
  })
  readonly #parts: LRUCache<string, readonly Part[]> = new LRUCache({
    maxSize: MAX_PART_BYTES,
    sizeCalculation: parts => OVERHEAD_BYTES + this.#newBytesIn(parts),
  })
  readonly #counted: WeakSet<Part> = new WeakSet()
  readonly #patches: LRUCache<string, string> = new LRUCache({
    maxSize: MAX_PATCH_BYTES,
    sizeCalculation: (patch, key) => 2 * (patch.length + key.length),
  })

  constructor(
    site: Site,
    archive: Archive,
    staleSince: () => number | undefined,
    history: ArchiveHistory | undefined = undefined,
  ) {
    this.#archive = archive
    this.#history = history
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

  /** What a viewer who has got as far as this snapshot may know of the archive. */
  archiveAt(snapshot: Snapshot): ReadableArchive {
    return this.#history?.at(snapshot) ?? this.#archive
  }

  /** With `session=`, the snapshot for as long as it is of that session, and then the archive's record. */
  pinned(snapshot: Snapshot, session: string | undefined): Snapshot {
    return session === undefined || session === snapshot.session.info.id
      ? snapshot
      : pastSnapshot(this.archiveAt(snapshot), session)
  }

  page(view: View, newest: Snapshot, path: string, query: Query, page: Query): Rendition {
    const snapshot = this.#shownBy(view, newest, query)
    const stale = this.staleSince()
    const staleSince = stale === undefined ? undefined : printTimeOfDay(stale, newest.session.info)
    const pace = keepsFullSpeed(view, page) ? '' : 'steady'
    const live = { view: view.name, version: versionOf(view, snapshot), staleSince, patience: patienceOf(view), pace }
    return this.once(`page ${path} ${live.version} ${live.staleSince} ${writeQuery(query)} ${writeQuery(page)}`, () => {
      const { site } = this
      const parts = this.#partsOf(view, newest, query)
      const context = view.context(sceneOf(site, view, snapshot, query), withCarsMeant(snapshot.session, page))
      return renderPage({
        site,
        path,
        template: view.template,
        framable: view.framable,
        query,
        page,
        context,
        parts,
        live: snapshot.version === newest.version ? live : undefined,
        session: snapshot.session,
        pinned: snapshot.session.info.id === query.session,
      })
    })
  }

  missing(view: View, newest: Snapshot, query: Query): HttpError | undefined {
    return view.missing?.(sceneOf(this.site, view, this.#shownBy(view, newest, query), query))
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

  /** The same change as `fragment` gives. */
  patch(view: View, since: Snapshot, snapshot: Snapshot, query: Query): string {
    // It costs no rendering, so a node with no time left can still say it.
    if (versionOf(view, since) === versionOf(view, snapshot)) return NO_CHANGE
    const key = patchKey(view, since, snapshot, query)
    const patch =
      this.#patches.get(key) ?? patchBetween(this.#partsOf(view, since, query), this.#partsOf(view, snapshot, query))
    this.#patches.set(key, patch)
    return patch
  }

  /** Whether `patch` would render nothing. */
  holdsPatch(view: View, since: Snapshot, snapshot: Snapshot, query: Query): boolean {
    return (
      versionOf(view, since) === versionOf(view, snapshot) || this.#patches.has(patchKey(view, since, snapshot, query))
    )
  }

  /** Its headers are few, since they would outweigh it. */
  patchAnswer(view: View, since: Snapshot | undefined, snapshot: Snapshot, query: Query): Rendition {
    const version = versionOf(view, snapshot)
    return this.once(`patch ${view.name} ${since && versionOf(view, since)} ${version} ${writeQuery(query)}`, () => {
      const headers = { 'Content-Type': 'application/json', 'X-Version': String(version) }
      const patch = since ? this.patch(view, since, snapshot, query) : wholePatch(this.#partsOf(view, snapshot, query))
      return new Rendition(patch, headers, null)
    })
  }

  document(document: Document, newest: Snapshot, query: Query, dataType: string = JSON_TYPE): Rendition {
    const snapshot = this.pinned(newest, query.session)
    const version = versionOf(document, snapshot)
    const staleSince = this.staleSince()
    const type = 'type' in document ? document.type : dataType
    return this.once(`document ${document.path} ${type} ${version} ${staleSince} ${writeQuery(query)}`, () => {
      const scene = { ...sceneOf(this.site, document, snapshot, query), staleSince, archive: this.archiveAt(newest) }
      const body = 'text' in document ? document.text(scene) : encodeData(document.data(scene), type, query.fields)
      const headers = { ...dataHeaders(type), 'X-Version': String(version) }
      return new Rendition(body, headers, `${this.site.epoch}-`)
    })
  }

  /** Versions share the parts that did not change. */
  #newBytesIn(parts: readonly Part[]): number {
    let bytes = 0
    for (const part of parts) {
      if (this.#counted.has(part)) continue
      this.#counted.add(part)
      bytes += part.children ? CHILD_BYTES * part.children.length + this.#newBytesIn(part.children) : part.html.length
    }
    return bytes
  }

  #shownBy(view: View, live: Snapshot, { session: id }: Query): Snapshot {
    const awaited = view.awaitsSession && id && id !== live.session.info.id && !this.archiveAt(live).cover(id)
    return awaited ? { ...live, silentSince: null, session: emptySnapshot().session } : this.pinned(live, id)
  }

  #partsOf(view: View, live: Snapshot, query: Query): readonly Part[] {
    const snapshot = this.#shownBy(view, live, query)
    const key = `${view.name} ${versionOf(view, snapshot)} ${writeQuery(query)}`
    let parts = this.#parts.get(key)
    if (!parts) {
      parts = view.parts({ ...sceneOf(this.site, view, snapshot, query), archive: this.archiveAt(live) })
      this.#parts.set(key, parts)
    }
    return parts
  }
}
