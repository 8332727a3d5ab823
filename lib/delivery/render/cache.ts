/** Renders each page, fragment and document of a channel once a version, and holds the bytes. */
import type { HttpError } from '../../base/http-error.js'
import type { Archive } from '../../store/archive/archive.js'
import { emptySnapshot } from '../../timing/changes/fold.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { ArchiveHistory, ReadableArchive } from './archive-history.js'
import { encodeData, JSON_TYPE } from './encode.js'
import { Held } from './held.js'
import { renderPage } from './page.js'
import { fragmentBetween, type Part } from './parts.js'
import { pastSnapshot } from './past.js'
import { inSequence, patchBetween, wholePatch } from './patch.js'
import { printTimeOfDay } from './printing.js'
import { type Query, writeQuery } from './query.js'
import { HTML, Rendition } from './rendition.js'
import { type Subject, subjectOf } from './subject.js'
import { withCarsMeant } from './typed-cars.js'
import {
  type Document,
  epochFor,
  keepsFullSpeed,
  patienceOf,
  type Site,
  sceneOf,
  type View,
  versionOf,
} from './view.js'

/** More patches in a row outweigh a single one. */
const MOST_STEPS = 12

let cachesMade = 0

export const OPEN_TO_ALL: Readonly<Record<string, string>> = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'ETag, X-Version',
  'X-Content-Type-Options': 'nosniff',
}

export function dataHeaders(type: string): Record<string, string> {
  return { ...OPEN_TO_ALL, 'Content-Type': type, Vary: 'Accept-Encoding, Accept' }
}

function addressOf({ key }: Subject, version: number): string {
  return `${key} ${version}`
}

function changeKey({ key, view }: Subject, since: Snapshot | undefined, snapshot: Snapshot): string {
  return `${key} ${since && versionOf(view, since)} ${versionOf(view, snapshot)}`
}

/** One for each state of a channel's settings. */
export class RenderCache {
  readonly site: Site
  readonly staleSince: () => number | undefined
  readonly #archive: Archive
  readonly #history: ArchiveHistory | undefined
  readonly #held: Held
  readonly #number: number = ++cachesMade

  constructor(
    site: Site,
    archive: Archive,
    staleSince: () => number | undefined,
    history: ArchiveHistory | undefined = undefined,
    held: Held = new Held(),
  ) {
    this.#archive = archive
    this.#history = history
    this.#held = held
    this.site = site
    this.staleSince = staleSince
  }

  get counts(): Held['counts'] {
    return this.#held.counts
  }

  /** `key` must name everything on which the bytes depend, but for the settings. */
  once(key: string, make: () => Rendition): Rendition {
    const { renditions, counts } = this.#held
    const own = `${this.#number} ${key}`
    let rendition = renditions.get(own)
    counts[rendition ? 'hits' : 'misses']++
    if (!rendition) {
      rendition = make()
      renditions.set(own, rendition)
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
    const version = versionOf(view, snapshot)
    return this.once(`page ${path} ${version} ${staleSince} ${writeQuery(query)} ${writeQuery(page)}`, () => {
      const { site } = this
      const subject = subjectOf(site, view, query)
      const live = { subject, version, staleSince, patience: patienceOf(view), pace }
      const parts = this.#partsOf(subject, newest)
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
  fragment(subject: Subject, since: Snapshot | undefined, snapshot: Snapshot): Rendition {
    return this.once(`fragment ${changeKey(subject, since, snapshot)}`, () => {
      const html = fragmentBetween(since && this.#partsOf(subject, since), this.#partsOf(subject, snapshot))
      const version = String(versionOf(subject.view, snapshot))
      const headers = { 'Content-Type': HTML, 'X-Version': version, 'Access-Control-Allow-Origin': '*' }
      return new Rendition(html, headers, `${subject.epoch}-`)
    })
  }

  /** The same change as `fragment` gives. */
  patch(subject: Subject, since: Snapshot, snapshot: Snapshot): string {
    const { patches } = this.#held
    const [key, to] = [addressOf(subject, versionOf(subject.view, since)), versionOf(subject.view, snapshot)]
    const held = patches.get(key) ?? []
    const known = held.find(each => each.to === to)
    if (known) return known.patch
    const patch = patchBetween(this.#partsOf(subject, since), this.#partsOf(subject, snapshot))
    patches.set(
      key,
      [...held, { to, patch }].sort((a, b) => b.to - a.to),
    )
    return patch
  }

  /**
   * As `patch`, from those that are made already. So a viewer who has missed some steps costs no rendering, and a node that has
   * kept many waiting does not make a patch for each, and keep them waiting again.
   */
  heldPatch(subject: Subject, since: Snapshot, snapshot: Snapshot): string | undefined {
    const { view } = subject
    const [steps, goal]: [string[], number] = [[], versionOf(view, snapshot)]
    for (let at = versionOf(view, since); at < goal; ) {
      const step = this.#held.patches.get(addressOf(subject, at))?.find(({ to }) => to > at && to <= goal)
      if (!step || steps.push(step.patch) > MOST_STEPS) return undefined
      at = step.to
    }
    return inSequence(steps)
  }

  /** Whether `fragment` would render nothing. */
  holdsParts(subject: Subject, ...snapshots: readonly Snapshot[]): boolean {
    return snapshots.every(snapshot => this.#held.parts.has(addressOf(subject, versionOf(subject.view, snapshot))))
  }

  /** Its headers are few, since they would outweigh it. */
  patchAnswer(subject: Subject, since: Snapshot | undefined, snapshot: Snapshot): Rendition {
    return this.once(`patch ${changeKey(subject, since, snapshot)}`, () => {
      const headers = { 'Content-Type': 'application/json', 'X-Version': String(versionOf(subject.view, snapshot)) }
      const patch = since && (this.heldPatch(subject, since, snapshot) ?? this.patch(subject, since, snapshot))
      return new Rendition(patch ?? wholePatch(this.#partsOf(subject, snapshot)), headers, null)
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
      return new Rendition(body, headers, `${epochFor(this.site, document)}-`)
    })
  }

  #shownBy(view: View, live: Snapshot, { session: id }: Query): Snapshot {
    const awaited = view.awaitsSession && id && id !== live.session.info.id && !this.archiveAt(live).cover(id)
    return awaited ? { ...live, silentSince: null, session: emptySnapshot().session } : this.pinned(live, id)
  }

  #partsOf(subject: Subject, live: Snapshot): readonly Part[] {
    const { view, query } = subject
    const snapshot = this.#shownBy(view, live, query)
    const address = addressOf(subject, versionOf(view, snapshot))
    let parts = this.#held.parts.get(address)
    if (!parts) {
      parts = view.parts({ ...sceneOf(this.site, view, snapshot, query), archive: this.archiveAt(live) })
      this.#held.parts.set(address, parts)
    }
    return parts
  }
}
