/** The changes that the desk and the `user` command make to the accounts, and the rules that both hold them to. */
import { HttpError } from '../../base/http-error.js'
import { WrongField } from '../forms.js'
import { type Account, type AccountsEdit, accountNamed, type Role } from './accounts.js'
import { credentialsFor, randomSecret, sha256 } from './secrets.js'

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .'’_@-]{0,59}$/u
const SHORTEST_PASSWORD = 8
const LONGEST_PASSWORD = 1000

export function checkedName(name: string, field: 'name' | 'label'): string {
  if (NAME.test(name.trim())) return name.trim()
  const what = field === 'name' ? 'an account' : 'a token'
  const cause = `${JSON.stringify(name.slice(0, 80))} cannot name ${what}.`
  throw new WrongField(field, `${cause} Use up to 60 letters, digits, spaces, dots and hyphens.`)
}

export function checkedPassword(password: string): string {
  if (password.length >= SHORTEST_PASSWORD && password.length <= LONGEST_PASSWORD) return password
  const rule = `A password has from ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`
  throw new WrongField('password', `${rule} Nothing was changed.`)
}

export function existing(accounts: readonly Account[], name: string): Account {
  const account = accountNamed(accounts, name)
  if (account) return account
  throw new HttpError(404, `There is no account "${name.slice(0, 80)}".`)
}

export function refuseTaken(accounts: readonly Account[], name: string): void {
  if (accountNamed(accounts, name))
    throw new WrongField('name', `"${name}" already has an account. Set a new password for it instead.`)
}

/** `change` gives what takes the account's place, or `[]` to remove it. */
function changing(name: string, change: (account: Account) => Account | []): AccountsEdit {
  return accounts => {
    const target = existing(accounts, name)
    return accounts.flatMap(account => (account === target ? change(account) : account))
  }
}

export async function newAccount(name: string, role: Role, password: string): Promise<Account> {
  return { name: checkedName(name, 'name'), role, ...(await credentialsFor(checkedPassword(password))), tokens: [] }
}

export function adding(account: Account): AccountsEdit {
  return accounts => {
    refuseTaken(accounts, account.name)
    return [...accounts, account]
  }
}

export function removing(name: string): AccountsEdit {
  return changing(name, () => [])
}

export async function settingPassword(name: string, password: string): Promise<AccountsEdit> {
  const credentials = await credentialsFor(checkedPassword(password))
  return changing(name, account => ({ ...account, ...credentials }))
}

export function newToken(): string {
  return `lt_${randomSecret()}`
}

export function addingToken(name: string, asked: string, token: string): AccountsEdit {
  const label = checkedName(asked, 'label')
  return changing(name, account => {
    if (account.tokens.some(known => known.label === label))
      throw new WrongField(
        'label',
        `${name} already has a token "${label}". Revoke it, or give the new one another label.`,
      )
    return { ...account, tokens: [...account.tokens, { label, sha256: sha256(token) }] }
  })
}

export function revokingToken(name: string, label: string): AccountsEdit {
  return changing(name, account => {
    const tokens = account.tokens.filter(known => known.label !== label)
    if (tokens.length < account.tokens.length) return { ...account, tokens }
    throw new HttpError(404, `${name} has no token "${label}".`)
  })
}
