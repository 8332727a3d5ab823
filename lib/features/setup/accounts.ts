/** Accounts and their tokens. */

import { HttpError } from '../../base/http-error.js'
import * as edits from '../../desk/auth/account-edits.js'
import type { AccountsEdit } from '../../desk/auth/accounts.js'
import { ACCOUNTS, accountNamed, accountsIn, foldedName, ROLES } from '../../desk/auth/accounts.js'
import { setSignInCookie } from '../../desk/auth/cookie.js'
import type { OperatorPages } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'

export function addAccountPages(pages: OperatorPages): void {
  const { records } = pages
  const change = (edit: AccountsEdit): Promise<void> => records.change(ACCOUNTS, edit)
  const pageWith = async (more: object): Promise<DeskPage> => {
    const accounts = accountsIn(records).map(({ name, role, tokens }) => ({
      name,
      role,
      tokens: tokens.map(({ label }) => label),
    }))
    return {
      template: 'setup/desk/accounts',
      title: 'Accounts',
      path: '/accounts',
      facts: { accounts, ...more },
      sessionless: true,
    }
  }
  const from = (): Promise<DeskPage> => pageWith({})
  pages.link('Set-up', '/accounts', 'Accounts')
  pages.page('/accounts', from)
  pages.form('/accounts', {
    from,
    save: async ({ form }) => {
      const account = await edits.newAccount(form.line('name'), form.choice('role', ROLES), form.verbatim('password'))
      await change(edits.adding(account))
    },
  })
  pages.form('/accounts/:named/password', {
    from,
    save: async ({ form, named, visitor, context }) => {
      await change(await edits.settingPassword(named, form.verbatim('password')))
      // It signs the account out everywhere, but need not here.
      const account = accountNamed(accountsIn(records), named)
      if (account && visitor.signIn && account.name === visitor.name) setSignInCookie(context, account)
    },
  })
  pages.form('/accounts/:named/remove', {
    from,
    save: ({ named, visitor }) =>
      change(accounts => {
        const left = edits.removing(named)(accounts)
        if (foldedName(named) !== foldedName(visitor.name) && left.some(({ role }) => role === 'operator')) return left
        throw new HttpError(409, 'You cannot remove your own account. Ask another operator.')
      }),
  })
  pages.form('/accounts/:named/tokens', {
    from,
    save: async ({ form, named }) => {
      const token = edits.newToken()
      await change(edits.addingToken(named, form.optional('label') || 'default', token))
      return { page: await pageWith({ token, holder: named }) }
    },
  })
  pages.form('/accounts/:named/tokens/revoke', {
    from,
    question: ({ form, named }) => `The token "${form.line('label')}" of ${named} is to stop working, for good.`,
    save: ({ form, named }) => change(edits.revokingToken(named, form.line('label'))),
  })
}
