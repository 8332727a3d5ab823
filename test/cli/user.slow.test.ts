import { chownSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'
import { holderOfToken, passwordOpens } from '../../lib/desk/auth/secrets.js'
import { changeAccounts, readAccounts } from '../rig/accounts.js'
import { launch, scratch } from '../rig/node.js'

const data = join(scratch(), 'not-there-yet')
const path = join(data, 'accounts.json')

function user(args: string[], input = '') {
  const { child, ended } = launch(['user', ...args, '--data', data])
  child.stdin.on('error', () => {}).end(input)
  return ended
}

t.test('an account is added with a password from standard input, and only its salted hash is kept', async t => {
  t.has(await user(['add', 'control', '--role', 'operator'], 'first password\r\n'), { code: 0 })
  const [account] = await readAccounts(path)
  t.equal(await passwordOpens(account, 'first password'), true)
  t.notMatch(readFileSync(path, 'utf8'), 'first password')
  if (process.platform !== 'win32') t.equal(statSync(path).mode & 0o777, 0o600)
})

t.test('a failure is one line, and changes nothing', async t => {
  const before = readFileSync(path, 'utf8')
  const failures = await Promise.all([
    user(['add', 'Control', '--role', 'journalist'], 'another password'),
    user(['add', 'press', '--role', 'journalist'], 'short'),
    user(['add', 'press', '--role', 'journalist']),
    user(['token', 'revoke', 'control']),
  ])
  t.match(
    failures,
    [/already has an account/, /from 8 to/, /No password/, /has no token/].map(stderr => ({ code: 1, stderr })),
  )
  t.same([readFileSync(path, 'utf8'), readdirSync(data)], [before, ['accounts.json']])
})

t.test('a token is printed once, outlasts a new password, and can be revoked', async t => {
  const [before] = await readAccounts(path)
  const [created] = await Promise.all([
    user(['token', 'create', 'control', 'bot']),
    user(['password', 'control'], 'second password'),
  ])
  const token = created.stdout.trim()
  const after = holderOfToken(await readAccounts(path), token)
  t.equal(await passwordOpens(after, 'second password'), true)
  t.not(after?.cookieKey, before?.cookieKey)
  t.notMatch(readFileSync(path, 'utf8'), token)
  t.equal((await user(['list'])).stdout, 'control (operator), tokens: bot\n')
  await user(['token', 'revoke', 'control', 'bot'])
  t.equal(holderOfToken(await readAccounts(path), token), undefined)
})

t.test('an account can be removed', async t => {
  await user(['remove', 'control'])
  t.same(await readAccounts(path), [])
})

t.test('a newer or damaged accounts file is refused by name, and not overwritten', async t => {
  for (const [text, reason] of [
    ['{"version":3}', /has record format 3, and this release reads up to 2/],
    ['{"acc', /is not a file of accounts/],
  ] as const) {
    writeFileSync(path, text)
    await t.rejects(
      changeAccounts(path, () => []),
      reason,
    )
    t.equal(readFileSync(path, 'utf8'), text)
  }
})

const asRoot = { skip: process.getuid?.() !== 0 && 'needs root' }
t.test("as root, it leaves the file to the folder's owner", asRoot, async t => {
  const folder = scratch()
  chownSync(folder, 4321, 4322)
  const { child, ended } = launch(['user', 'add', 'control', '--role', 'operator', '--data', folder])
  child.stdin.end('first password\n')
  t.has(await ended, { code: 0 })
  const { uid, gid, mode } = statSync(join(folder, 'accounts.json'))
  t.same([uid, gid, mode & 0o777], [4321, 4322, 0o600])
})

t.test('a draft that a killed process left does not lock the accounts', async t => {
  const file = join(scratch(), 'accounts.json')
  writeFileSync(`${file}.part`, '{"ver')
  utimesSync(`${file}.part`, new Date(0), new Date(0))
  await changeAccounts(file, () => [{ name: 'control' }])
  t.same(readdirSync(dirname(file)), ['accounts.json'])
})
