import { Command } from 'commander'
import { HttpError } from '../../base/http-error.js'
import * as edits from '../../desk/auth/account-edits.js'
import type { Account } from '../../desk/auth/accounts.js'
import { ACCOUNTS, type AccountsEdit, accountsIn, ROLES, type Role } from '../../desk/auth/accounts.js'
import type { Place } from '../../site/records.js'
import { accountsPath, recordsAt } from '../../site/records.js'
import { accountsFlag } from '../flags/accounts.js'
import { dataFlag } from '../flags/node-settings.js'
import { choiceFlag } from '../flags/values.js'
import { askForPassword } from '../terminal/password-prompt.js'

function say(line: string): void {
  process.stdout.write(`${line}\n`)
}

/** Most often a name is unknown because the command was given another folder than the node. */
function naming<Result>(place: Place, work: Promise<Result>): Promise<Result> {
  return work.catch((error: Error) => {
    if (!(error instanceof HttpError) || error.status !== 404) throw error
    throw new Error(`${error.message} See livetiming user list, for ${accountsPath(place)}.`)
  })
}

async function readAccounts(place: Place): Promise<readonly Account[]> {
  return accountsIn(await recordsAt(place))
}

async function change(place: Place, edit: AccountsEdit): Promise<void> {
  await naming(place, (await recordsAt(place)).change(ACCOUNTS, edit))
}

async function add(asked: string, settings: Place & { readonly role: Role }): Promise<void> {
  const name = edits.checkedName(asked, 'name')
  const path = accountsPath(settings)
  edits.refuseTaken(await readAccounts(settings), name)
  await change(settings, edits.adding(await edits.newAccount(name, settings.role, await askForPassword())))
  say(`Added the ${settings.role} ${name} to ${path}. Sign in at /desk.`)
}

async function remove(name: string, place: Place): Promise<void> {
  await change(place, edits.removing(name))
  say(`Removed ${name}. Their sign-ins and tokens no longer work.`)
}

async function password(name: string, place: Place): Promise<void> {
  await naming(
    place,
    readAccounts(place).then(accounts => edits.existing(accounts, name)),
  )
  await change(place, await edits.settingPassword(name, await askForPassword()))
  say(`Changed the password of ${name}, and signed them out everywhere. Their tokens still work.`)
}

async function list(place: Place): Promise<void> {
  const accounts = await readAccounts(place)
  if (accounts.length === 0) say(`There are no accounts in ${accountsPath(place)}. Make one with livetiming user add.`)
  for (const { name, role, tokens } of accounts) {
    say(`${name} (${role})${tokens.length > 0 ? `, tokens: ${tokens.map(({ label }) => label).join(', ')}` : ''}`)
  }
}

async function createToken(name: string, label: string, place: Place): Promise<void> {
  const token = edits.newToken()
  await change(place, edits.addingToken(name, label, token))
  say(token)
}

async function revokeToken(name: string, label: string, place: Place): Promise<void> {
  await change(place, edits.revokingToken(name, label))
  say(`Revoked the token "${label}" of ${name}.`)
}

function withExample(command: Command, example: string): Command {
  return command.addHelpText('after', `\nExample:\n  livetiming user ${example}`)
}

function leaf(parent: Command, usage: string, description: string, example: string): Command {
  const command = parent.command(usage).description(description).addOption(dataFlag()).addOption(accountsFlag())
  return withExample(command, example)
}

export function userCommand(): Command {
  const adding = 'add control --role operator'
  const user = withExample(new Command('user').description("keep the desk's accounts and tokens"), adding)
  leaf(user, 'add <name>', 'make an account; the password comes from a prompt or standard input', adding)
    .addOption(
      choiceFlag('--role <role>', 'an operator may do everything, a journalist only post', ROLES).makeOptionMandatory(),
    )
    .action(add)
  leaf(user, 'list', 'list the accounts and their tokens', 'list').action(list)
  leaf(user, 'password <name>', 'set a new password, which signs the account out', 'password control').action(password)
  leaf(user, 'remove <name>', 'remove an account and its tokens', 'remove press').action(remove)

  const creating = 'token create press newsroom'
  const token = withExample(user.command('token').description('tokens for scripts'), creating)
  const labelled = (command: Command): Command => command.argument('[label]', 'tells its tokens apart', 'default')
  labelled(leaf(token, 'create <name>', "print a new token, once, with the account's role", creating)).action(
    createToken,
  )
  labelled(leaf(token, 'revoke <name>', 'revoke a token', 'token revoke press newsroom')).action(revokeToken)
  return user
}
