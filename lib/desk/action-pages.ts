/** Pages whose forms append an action to the log, for one role and those above it. */
import type Router from '@koa/router'
import { HttpError } from '../base/http-error.js'
import type { Deed } from '../timing/model/action.js'
import type { Session } from '../timing/model/snapshot.js'
import { redirect, sessionAsked, show, urlOf, type Visit, wantsPage } from './answer.js'
import type { Role } from './auth/accounts.js'
import { admitted, STALE_FORM } from './auth/admission.js'
import { carriesCsrf } from './auth/auth.js'
import { act, askFirst, type Desk, type DeskLink, sessionNamed, signed, signedStart } from './desk.js'
import { type Fields, fieldsOf } from './fields.js'
import { Form } from './forms.js'
import type { DeskPage } from './pages.js'

interface Handling {
  /** `named` is the post or the correction in the path. */
  deed(form: Form, named: string, session: Session): Deed
  /** The page that the form stands on, and the one that follows it where that is another. */
  from(session: Session, typed: Fields, named: string): DeskPage
  next?(session: Session): DeskPage
  /** What else a script is told of the thing that was named, or else made. */
  facts?(session: Session, id: string): object
}

async function submit(visit: Visit, handling: Handling): Promise<void> {
  const { context, desk, visitor } = visit
  let typed: Fields = {}
  const named: string = context.params.named ?? ''
  let session = desk.channel.newest.session
  // As it stands once the log has answered, which may be after someone else's edit.
  const latest = (): Session => {
    const live = desk.channel.newest.session
    return live.info.id === session.info.id ? live : (desk.archive.session(session.info.id) ?? live)
  }
  try {
    typed = await fieldsOf(context)
    const asked = typed.session || sessionAsked(visit)
    session = sessionNamed(desk, asked)
    if (!carriesCsrf(visitor, typed)) throw new HttpError(403, STALE_FORM)
    const form = new Form(typed, session)
    const deed = handling.deed(form, named, session)
    const confirmed = form.yes('confirm')
    form.refuseStrays()
    const once = typed.id || context.get('Idempotency-Key')
    const action =
      deed.type === 'start'
        ? signedStart(desk, deed, visitor.name, asked, once)
        : signed(deed, visitor.name, session, once)
    if (!confirmed) askFirst(session, action)
    await act(desk, session, action)
    session = deed.type === 'start' ? desk.channel.newest.session : latest()
    if (wantsPage(context)) {
      const { path } = handling.next?.(session) ?? handling.from(session, typed, named)
      return redirect(context, urlOf(desk, session, path, { done: '1' }))
    }
    context.status = named ? 200 : 201
    context.body = { id: action.id, session: session.info.id, ...handling.facts?.(session, named || action.id) }
  } catch (refusal) {
    if (!(refusal instanceof HttpError) || !wantsPage(context)) throw refusal
    session = latest()
    show(visit, session, handling.from(session, typed, named), { refusal, typed })
  }
}

/** Every path here is below /desk. */
export class ActionPages {
  readonly links: DeskLink[] = []
  readonly #forms: Map<RegExp, Handling> = new Map()
  readonly #router: Router
  readonly #desk: Desk
  readonly #role: Role

  constructor(router: Router, desk: Desk, role: Role) {
    this.#router = router
    this.#desk = desk
    this.#role = role
  }

  link(path: string, name: string): void {
    this.links.push({ group: null, path, name })
  }

  page(path: string, content: (session: Session, named: string) => DeskPage): void {
    const handle = (visit: Visit): void => {
      const session = sessionNamed(this.#desk, sessionAsked(visit))
      show(visit, session, content(session, visit.context.params.named ?? ''))
    }
    this.#router.get(`/desk${path}`, admitted(this.#desk, this.#role, handle))
  }

  form(path: string, handling: Handling): void {
    this.#forms.set(new RegExp(`/desk${path.replace(':named', '([^/]+)')}$`), handling)
    this.#router.post(
      `/desk${path}`,
      admitted(this.#desk, this.#role, visit => submit(visit, handling)),
    )
  }

  /** The page of the form that was sent to this address, if it is one of these. */
  pageOfForm(address: string, session: Session, typed: Fields): DeskPage | undefined {
    for (const [pattern, { from }] of this.#forms) {
      const found = pattern.exec(address)
      if (found) return from(session, typed, found[1] ?? '')
    }
    return undefined
  }
}
