/** The one-time link that makes the first operator. Only whoever can see the server's terminal has it. */

import type { RecordKind } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import { randomSecret, sameSecret, sha256 } from './secrets.js'
import { INVITATIONS_FORMAT, type InvitationsV1 } from './stored/invitations.js'

export const FIRST_OPERATOR_PATH = '/desk/first-operator'
export const INVITATION_MINUTES = 60

const INVITATIONS: RecordKind<InvitationsV1> = {
  name: 'invitations',
  format: INVITATIONS_FORMAT,
  empty: [],
  lists: { '': (each: InvitationsV1[number]) => each.sha256 },
}

function stillOpen(invitations: InvitationsV1): InvitationsV1 {
  return invitations.filter(({ expiresAt }) => expiresAt > Date.now())
}

export class Invitation {
  readonly #print: (path: string) => void
  /** nginx may pass the link to any node. */
  readonly #records: Records
  #own: InvitationsV1 = []

  constructor(print: (path: string) => void, records: Records) {
    this.#print = print
    this.#records = records
  }

  /** Prints a link, unless the last one is still good. */
  async offer(): Promise<void> {
    if (stillOpen(this.#own).length > 0) return
    const key = randomSecret()
    this.#own = [{ sha256: sha256(key), expiresAt: Date.now() + INVITATION_MINUTES * 60_000 }]
    await this.#share(others => [...stillOpen(others), ...this.#own])
    this.#print(`${FIRST_OPERATOR_PATH}?key=${key}`)
  }

  async opens(key: string): Promise<boolean> {
    await this.#records.synced()
    const known = [...this.#own, ...this.#records.read(INVITATIONS)]
    return stillOpen(known).some(invitation => sameSecret(invitation.sha256, sha256(key)))
  }

  async withdraw(): Promise<void> {
    this.#own = []
    await this.#share(() => [])
  }

  /** While Redis is away, a link works on its own node. */
  async #share(edit: (invitations: InvitationsV1) => InvitationsV1): Promise<void> {
    await this.#records.change(INVITATIONS, edit).catch(() => {})
  }
}
