/** How a feature adds its pages to the desk. Only an operator reaches them, and each form is checked for CSRF. */

import { randomUUID } from 'node:crypto'
import type { Readable } from 'node:stream'
import type Router from '@koa/router'
import { HttpError } from '../base/http-error.js'
import type { RecordKind } from '../store/records/kind.js'
import type { Records } from '../store/records/records.js'
import type { Session } from '../timing/model/snapshot.js'
import { redirect, refusalFrom, sessionAsked, show, urlOf, type Visit, wantsPage } from './answer.js'
import { admitted, STALE_FORM } from './auth/admission.js'
import { carriesCsrf } from './auth/auth.js'
import { type Desk, type DeskLink, Doubt, sessionNamed } from './desk.js'
import type { Fields } from './fields.js'
import { Form } from './forms.js'
import type { DeskPage } from './pages.js'
import { type Sent, sentWithFiles } from './uploads.js'

export interface Asked extends Visit {
  /** The one that `session=` names, or else the live one. */
  readonly session: Session
  /** What stands for `:named` in the path. */
  readonly named: string
}

export interface Submitted extends Asked {
  readonly form: Form
  readonly typed: Fields
  readonly files: Sent['files']
  /** Saves a record, as a change that is listed as `what` and can be undone. Without `revision` in the form, it suits any. */
  edit<Content>(kind: RecordKind<Content>, what: string, edit: (content: Content) => Content): Promise<void>
}

export interface Saved {
  /** Where a browser goes next, below /desk. Without it, back to the form's page. */
  readonly next?: string
  readonly query?: Readonly<Record<string, string>>
  /** Shown at once in place of that, for what cannot be fetched again, such as a new token. */
  readonly page?: DeskPage
  /** What a script is told. Without it, the facts of the page. */
  readonly facts?: object
}

export interface OperatorForm {
  /** For its files, and again for its fields. */
  readonly mostBytes?: number
  /** The page that the form stands on, which comes back with what was typed if it is refused. */
  from(asked: Asked): DeskPage | Promise<DeskPage>
  /** For what cannot be undone: a browser is asked this first. A script is taken at its word. */
  question?(submitted: Submitted): string | undefined
  /** It refuses by throwing a `WrongField` or another `HttpError`. */
  save(submitted: Submitted): Promise<Saved | undefined> | Promise<void>
}

export interface Download {
  readonly name: string
  readonly type: string
  readonly body: Buffer | Readable | string
}

const USUAL_BYTES = 1024 * 1024

export class OperatorPages {
  readonly links: DeskLink[] = []
  readonly desk: Desk
  readonly records: Records
  /** The channel's name, for `ofChannel`. */
  readonly channel: string
  readonly #router: Router

  constructor(router: Router, desk: Desk, records: Records, channel: string) {
    this.#router = router
    this.desk = desk
    this.records = records
    this.channel = channel
  }

  link(group: DeskLink['group'], path: string, name: string): void {
    this.links.push({ group, path, name })
  }

  /** Every path here is below /desk. */
  page(path: string, content: (asked: Asked) => DeskPage | Promise<DeskPage>): void {
    this.#add('get', path, async asked => show(asked, asked.session, await content(asked)))
  }

  /** The browser saves it, and never shows it as a page. */
  download(path: string, make: (asked: Asked) => Download | Promise<Download>): void {
    this.#add('get', path, async asked => {
      const { name, type, body } = await make(asked)
      asked.context.attachment(name)
      asked.context.type = type
      asked.context.body = body
    })
  }

  form(path: string, handling: OperatorForm): void {
    this.#add('post', path, asked => this.#submit(asked, handling))
  }

  #add(method: 'get' | 'post', path: string, handle: (asked: Asked) => Promise<void>): void {
    const middleware = admitted(this.desk, 'operator', async visit => {
      // The form before this may have gone to another node.
      await this.records.synced()
      const session = sessionNamed(this.desk, sessionAsked(visit))
      await handle({ ...visit, session, named: visit.context.params.named ?? '' })
    })
    this.#router[method](`/desk${path}`, middleware)
  }

  async #submit(first: Asked, handling: OperatorForm): Promise<void> {
    const { context, desk, visitor } = first
    let asked = first
    let typed: Fields = {}
    const latest = (): Asked => ({ ...asked, session: sessionNamed(desk, asked.session.info.id) })
    try {
      const sent = await sentWithFiles(context, handling.mostBytes ?? USUAL_BYTES)
      typed = sent.typed
      if (sent.refusal) throw sent.refusal
      if (!carriesCsrf(visitor, typed)) throw new HttpError(403, STALE_FORM)
      if (typed.session) asked = { ...asked, session: sessionNamed(desk, typed.session) }
      const form = new Form(typed, asked.session)
      // The form's revision is that of the first record that it saves, and the banner undoes the last.
      let id: string | undefined
      const edit: Submitted['edit'] = (kind, what, change) => {
        const revision = !id && form.has('revision') ? form.whole('revision') : undefined
        id = randomUUID()
        return this.records.change(kind, change, { revision, by: { id, author: visitor.name, what } })
      }
      const submitted = { ...asked, form, typed, files: sent.files, edit }
      const question = !form.yes('confirm') && wantsPage(context) && handling.question?.(submitted)
      if (question) throw new Doubt(question)
      const saved = (await handling.save(submitted)) ?? {}
      if (saved.page) show(asked, asked.session, saved.page)
      else if (!wantsPage(context))
        context.body = saved.facts ?? (saved.next ? {} : (await handling.from(latest())).facts)
      else {
        const next = saved.next ? { path: saved.next, query: {} } : await handling.from(latest())
        const undo = id && this.records.changes().some(change => change.id === id) && { undo: id }
        redirect(context, urlOf(desk, asked.session, next.path, { ...next.query, ...saved.query, ...undo, done: '1' }))
      }
    } catch (error) {
      const refusal = refusalFrom(error)
      if (!wantsPage(context)) throw refusal
      show(asked, asked.session, await handling.from(latest()), { refusal, typed })
    }
  }
}
