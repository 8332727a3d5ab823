/** Puts a result that the desk has made into the log. */
import { sha256 } from '../../../desk/auth/secrets.js'
import { act, signed } from '../../../desk/desk.js'
import type { Submitted } from '../../../desk/operator-pages.js'
import { sessionId } from '../../../timing/changes/session.js'
import { applyAction } from '../../../timing/corrections/apply-action.js'
import { unmade } from '../../../timing/corrections/made.js'
import type { Make, Terms } from '../../../timing/model/action.js'
import { plain } from '../../../timing/model/patch.js'
import type { Session } from '../../../timing/model/snapshot.js'

/** The session that it would make of `before`, or would open. */
export function madeBy(make: Make, before: Session = unmade('draft')): Session {
  return applyAction(before, { ...make, id: 'draft', author: '', session: before.info.id }, make.startedAt)
}

/** The meeting's share of laps is left out: `makeOf` has said which applies. */
export function inMeeting(make: Make, { classifiedPercent, ...terms }: Terms): Make {
  return { ...make, filing: { ...make.filing, terms: plain(terms) } }
}

export async function publish({ desk, visitor, typed }: Submitted, make: Make, before?: Session): Promise<string> {
  // It ends as an import's id does, so it meets no live one. The same form sent twice makes one session.
  const ending = sha256(JSON.stringify([typed.id ?? Date.now(), make])).slice(0, 6)
  const id = before?.info.id ?? `${sessionId(madeBy(make), make.startedAt, [])}_${ending}`
  const session = before ?? desk.archive.session(id) ?? unmade(id)
  await act(desk, session, signed(make, visitor.name, session, before ? undefined : ending))
  return id
}
