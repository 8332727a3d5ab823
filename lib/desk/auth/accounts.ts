/** The desk's accounts. Secrets are not in the log: they are a record, in a file that may lie outside the data folder. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { AccountV1 } from './stored/v1.js'
export const ROLES = ['operator', 'journalist'] as const
export type Role = (typeof ROLES)[number]
export type Account = AccountV1
export type AccountsEdit = (accounts: readonly Account[]) => readonly Account[]

/** Phones capitalise the first letter of a name by themselves. */
export function foldedName(name: string): string {
  return name.trim().normalize().toLowerCase()
}

export const ACCOUNTS: RecordKind<readonly Account[]> = {
  name: 'accounts',
  format: new StoredFormat('accounts'),
  empty: [],
  lists: { '': ({ name }: Account) => foldedName(name) },
}

export function accountNamed(accounts: readonly Account[], name: string): Account | undefined {
  return accounts.find(account => foldedName(account.name) === foldedName(name))
}

/** What a command has just changed counts at once. */
export function accountsIn(records: Records): readonly Account[] {
  records.look()
  return records.read(ACCOUNTS)
}
