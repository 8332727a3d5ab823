// An accounts file, read and changed as the `user` command does.
import { dirname } from 'node:path'
import { ACCOUNTS } from '../../lib/desk/auth/accounts.js'
import { recordsAt } from '../../lib/site/records.js'

async function withFile(accounts: string, work) {
  const records = await recordsAt({ data: `${dirname(accounts)}/none`, accounts })
  return Promise.resolve(work(records)).finally(() => records.close())
}

export const readAccounts = (path: string) => withFile(path, records => records.read(ACCOUNTS))
export const changeAccounts = (path: string, edit) => withFile(path, records => records.change(ACCOUNTS, edit))
