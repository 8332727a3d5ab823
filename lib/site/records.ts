/** A node's records, with the accounts wherever `--accounts` puts them. */

import { join, resolve } from 'node:path'
import { ACCOUNTS } from '../desk/auth/accounts.js'
import type { Records, RecordsOptions } from '../store/records/records.js'
import { openRecords } from '../store/records/records.js'

export interface Place {
  readonly data: string
  readonly accounts?: string
}

export function accountsPath({ data, accounts }: Place): string {
  return resolve(accounts ?? join(data, 'accounts.json'))
}

export function recordsAt(place: Place, options: RecordsOptions = {}): Promise<Records> {
  return openRecords(place.data, { ...options, elsewhere: { [ACCOUNTS.name]: accountsPath(place) } })
}
