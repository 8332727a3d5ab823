/** public/wire.js, for the node: so it warms the very addresses that pages pull, and `load` reads patches as they do. */
import { readFileSync } from 'node:fs'
import { compileFunction } from 'node:vm'
import { projectFile } from '../../base/project-files.js'

/** A live page, as far as its addresses depend on it. */
export interface Addressed {
  readonly base: string
  readonly view: string
  readonly epoch: string
  readonly query: string
  /** Or else it takes fragments as HTML. */
  readonly patches: boolean
  readonly delay?: number
  readonly pace?: string
}

interface Wire {
  /** What a page with script needs of a part. */
  lean(html: string): string
  /** `carry` is the query that links pass on, and `own` that for links back to `path`. */
  carry(html: string, viewer: { path: string; carry: string; own: string }): string
  /** The text that patches edit, from the parts as a page holds them. */
  textOf(html: string): string
  /** By which a page knows that it has got that text right. */
  sumOf(pieces: readonly string[]): number
  streamAddress(page: Addressed): string
  /** With no `since` it is for the whole view, and with no `version` for this viewer's newest. */
  pullAddress(page: Addressed, since: number | null, version: number | null): string
  /** One, or several to be applied in turn. */
  patchesIn(json: string): unknown[][]
  /** The view's new text, and the elements that changed. `null` where the patch was made for another text. */
  applyPatch(old: string, patch: unknown[]): { text: string; changed: string[] } | null
}

export const wire: Wire = compileFunction(`${readFileSync(projectFile('public/wire.js'))}return this.wire`).call({})
