/** The desk's own pages and forms, and the role that each asks for. */
import type Router from '@koa/router'
import type { Session } from '../timing/model/snapshot.js'
import { ActionPages } from './action-pages.js'
import { redirect, sessionAsked, show, urlOf, type Visit } from './answer.js'
import { addSignIn, admitted } from './auth/admission.js'
import { type Desk, sessionNamed } from './desk.js'
import { rulingIn } from './forms.js'
import { carPage, controlPage, type DeskPage, differencesPage, healthPage, sessionsPage } from './pages.js'

/** Gives the journalists' pages, for features to add to. */
export function addDeskRoutes(router: Router, desk: Desk): ActionPages {
  const operators = new ActionPages(router, desk, 'operator')
  const journalists = new ActionPages(router, desk, 'journalist')
  const home = (visit: Visit): void => {
    const session = sessionNamed(desk, sessionAsked(visit))
    if (visit.visitor.role === 'operator') show(visit, session, controlPage(desk, session))
    else redirect(visit.context, urlOf(desk, session, journalists.links[0]?.path ?? '/sessions'))
  }
  const control = (session: Session, car: string | undefined): DeskPage =>
    car && session.rows.some(row => row.key === car) ? carPage(session, car) : controlPage(desk, session)

  addSignIn(router, desk, (address, session, typed) => journalists.pageOfForm(address, session, typed))
  router.get('/desk', admitted(desk, 'journalist', home))
  journalists.page('/sessions', () => sessionsPage(desk))

  operators.page('/health', session => healthPage(desk, session))
  operators.page('/differences', differencesPage)
  operators.page('/cars/:named', carPage)
  operators.form('/corrections', { deed: rulingIn, from: (session, typed) => control(session, typed.car) })
  operators.form('/corrections/:named/undo', {
    deed: (_, correction) => ({ type: 'undo', correction }),
    from: session => controlPage(desk, session),
  })
  return journalists
}
