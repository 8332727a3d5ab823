/** What a viewer asks for, and what it makes of a change. */
import { fragmentOf } from '../../delivery/render/parts.js'
import { NO_CHANGE } from '../../delivery/render/patch.js'
import { type Addressed, wire } from '../../delivery/render/wire.js'
import { type Body, textOf } from './fetch-body.js'
import { asItIs, type Page, type Unpack } from './screens.js'

/** A change that came along with its notice. */
export interface Change {
  readonly since: number
  readonly version: number
  readonly body: Body
}

export interface Form {
  streamPath(page: Page): string
  /** Without `since` it is for the whole view, and with version 0 a poll for the newest. */
  pullPath(page: Page, since: number | undefined, version: number): string
  changeIn(event: string, data: string): Change | undefined
  /** The version has moved on, but this viewer's page has not. */
  isEmpty(body: Body): boolean
  readonly unpack: Unpack
}

/** A longer body is not worth unzipping to see whether it is empty. */
const EMPTY_BYTES = 32

/** Gives the view's new text, and the fragment to swap in. */
export function applyPatch(old: string, json: string): ReturnType<Unpack> {
  let [text, fragment] = [old, '']
  for (const patch of wire.patchesIn(json)) {
    const patched = wire.applyPatch(text, patch)
    if (!patched) throw new Error('The patch is for another text.')
    text = patched.text
    fragment += fragmentOf(patched.changed)
  }
  return { text, fragment }
}

function addresses(choice: Pick<Addressed, 'patches' | 'pace'>): Pick<Form, 'streamPath' | 'pullPath'> {
  const addressed = ({ base, view, epoch, query, delay, pace }: Page): Addressed => ({
    base,
    view,
    epoch,
    query,
    delay,
    pace,
    ...choice,
  })
  return {
    streamPath: page => wire.streamAddress(addressed(page)),
    pullPath: (page, since, version) => wire.pullAddress(addressed(page), since ?? null, version || null),
  }
}

function changeIn(data: string): Change {
  const [head = '', since, version] = /^(\d+) (\d+)[ \n]?/.exec(data) ?? []
  return { since: Number(since), version: Number(version), body: { text: data.slice(head.length), gzipped: false } }
}

/** As public/live.js does it. */
export const PATCHES: Form = {
  ...addresses({ patches: true }),
  changeIn: (event, data) => (event === 'patch' ? changeIn(data) : undefined),
  isEmpty: body => body.text.length < EMPTY_BYTES && (body.gzipped ? textOf(body) : body.text) === NO_CHANGE,
  unpack: applyPatch,
}

/** Every version, as HTML: what a plain htmx page gets. */
export const WHOLE_ROWS: Form = {
  ...addresses({ patches: false, pace: '' }),
  changeIn: (event, data) => (event === 'rows' ? changeIn(data) : undefined),
  isEmpty: () => false,
  unpack: asItIs,
}
