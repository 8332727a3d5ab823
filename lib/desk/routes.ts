/** The desk's pages and forms, and the role that each asks for. */
import type Router from '@koa/router'
import { HttpError } from '../base/http-error.js'
import { postIn } from '../timing/corrections/refusal.js'
import type { Deed } from '../timing/model/action.js'
import type { Session } from '../timing/model/snapshot.js'
import { redirect, sessionAsked, show, urlOf, type Visit, wantsPage } from './answer.js'
import type { Role } from './auth/accounts.js'
import { addSignIn, admitted, STALE_FORM } from './auth/admission.js'
import { carriesCsrf } from './auth/auth.js'
import { act, askFirst, type Desk, sessionNamed, signed, signedStart } from './desk.js'
import { type Fields, fieldsOf } from './fields.js'
import { Form, rulingIn } from './forms.js'
import {
  carPage,
  controlPage,
  type DeskPage,
  differencesPage,
  healthPage,
  postPage,
  postsPage,
  sessionsPage,
} from './pages.js'

interface Handling {
  /** `named` is the post or the correction in the path. */
  deed(form: Form, named: string, session: Session): Deed
  /** The page that the form stands on, and the one that follows it where that is another. */
  from(session: Session, typed: Fields, named: string): DeskPage
  next?(session: Session): DeskPage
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
    context.body = { id: action.id, session: session.info.id, post: postIn(session, named || action.id) }
  } catch (refusal) {
    if (!(refusal instanceof HttpError) || !wantsPage(context)) throw refusal
    session = latest()
    show(visit, session, handling.from(session, typed, named), { refusal, typed })
  }
}

/** A list that has been open for a while must not destroy a text that its reader has never seen. */
function withdrawal(form: Form, post: string, session: Session): Deed {
  const [read, current] = [form.has('revision') && form.whole('revision'), postIn(session, post)?.revision]
  if (read && current && read !== current)
    throw new HttpError(409, 'Someone has edited this post since, so it was not withdrawn. Read it first.')
  return { type: 'withdraw', post }
}

export function addDeskRoutes(router: Router, desk: Desk): void {
  const page = (path: string, role: Role, content: (session: Session, named: string) => DeskPage): void => {
    const handle = (visit: Visit): void => {
      const session = sessionNamed(desk, sessionAsked(visit))
      show(visit, session, content(session, visit.context.params.named ?? ''))
    }
    router.get(`/desk${path}`, admitted(desk, role, handle))
  }
  const form = (path: string, role: Role, handling: Handling): void => {
    router.post(
      `/desk${path}`,
      admitted(desk, role, visit => submit(visit, handling)),
    )
  }
  const home = (visit: Visit): void => {
    const session = sessionNamed(desk, sessionAsked(visit))
    if (visit.visitor.role === 'operator') show(visit, session, controlPage(desk, session))
    else redirect(visit.context, urlOf(desk, session, '/posts'))
  }
  const control = (session: Session, car: string | undefined): DeskPage =>
    car && session.rows.some(row => row.key === car) ? carPage(session, car) : controlPage(desk, session)

  addSignIn(router, desk)
  router.get('/desk', admitted(desk, 'journalist', home))
  page('/sessions', 'journalist', () => sessionsPage(desk))

  page('/health', 'operator', session => healthPage(desk, session))
  page('/differences', 'operator', differencesPage)
  page('/cars/:named', 'operator', carPage)
  form('/corrections', 'operator', { deed: rulingIn, from: (session, typed) => control(session, typed.car) })
  form('/corrections/:named/undo', 'operator', {
    deed: (_, correction) => ({ type: 'undo', correction }),
    from: session => controlPage(desk, session),
  })

  page('/posts', 'journalist', postsPage)
  page('/posts/:named', 'journalist', postPage)
  form('/posts', 'journalist', {
    deed: typed => ({ type: 'post', text: typed.text('text'), pinned: typed.yes('pinned') }),
    from: postsPage,
  })
  form('/posts/:named', 'journalist', {
    deed: (typed, post) => ({ type: 'edit', post, text: typed.text('text'), revision: typed.whole('revision') }),
    // Where the post has been withdrawn meanwhile, the text is offered as a new one.
    from: (session, _, post) => (postIn(session, post) ? postPage(session, post) : postsPage(session)),
    next: postsPage,
  })
  form('/posts/:named/pin', 'journalist', {
    deed: (_, post) => ({ type: 'pin', post, pinned: true }),
    from: postsPage,
  })
  form('/posts/:named/unpin', 'journalist', {
    deed: (_, post) => ({ type: 'pin', post, pinned: false }),
    from: postsPage,
  })
  form('/posts/:named/withdraw', 'journalist', { deed: withdrawal, from: postsPage })
}
