/** The sign-ins that were ended before their cookies ran out. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { SignIn } from './cookie.js'

const SIGN_OUTS: RecordKind<readonly string[]> = {
  name: 'sign-outs',
  format: new StoredFormat('sign-outs'),
  empty: [],
  lists: { '': (id: string) => id },
}

type Ticket = Pick<SignIn, 'id' | 'expiresAt'>

/** A record for each month in which cookies run out, so that none grows for ever. */
function signOutsFor({ expiresAt }: Ticket): RecordKind<readonly string[]> {
  return recordOf(SIGN_OUTS, new Date(expiresAt).toISOString().slice(0, 7))
}

export function isSignedOut(records: Records, signIn: Ticket): boolean {
  return records.read(signOutsFor(signIn)).includes(signIn.id)
}

export function noteSignOut(records: Records, signIn: Ticket): Promise<void> {
  return records.change(signOutsFor(signIn), ids => [...new Set([...ids, signIn.id])])
}
