import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { credentialsFor, randomSecret, sha256 } from '../../lib/desk/auth/secrets.js'
import { changeAccounts } from '../rig/accounts.js'
import { launch, scratch, startNode } from '../rig/node.js'
import { until } from '../rig/until.js'

export const PASSWORD = 'chequered flag'
export const TOKENS = { operator: 'lt_of-control', journalist: 'lt_of-press' }

const { password } = await credentialsFor(PASSWORD)

/** The operator `control` and the journalist `press`. */
export async function accountsFile() {
  const path = join(scratch(), 'accounts.json')
  const account = (name: string, role: keyof typeof TOKENS) => {
    const tokens = [{ label: 'script', sha256: sha256(TOKENS[role]) }]
    return { name, role, password, cookieKey: randomSecret(), tokens }
  }
  await changeAccounts(path, () => [account('control', 'operator'), account('press', 'journalist')])
  return path
}

export const classification = (name = 'Race', totalOfSeven = '4:33.000') => `<classification>
  <session name="${name}" kind="race" flag="green"/>
  <car position="1" number="1" name="Driver One" laps="3" total_time="4:30.000" last_lap="1:30.000"/>
  <car position="2" number="7" name="Driver Seven" laps="3" total_time="${totalOfSeven}" last_lap="1:31.000"/>
  <car position="3" number="12" name="Driver Twelve" laps="3" total_time="4:39.000" last_lap="1:33.000"/>
</classification>`

/** A node in mid-race. `send` posts a form as a script would, by default with the operator's token. */
export async function startDesk(
  t,
  { accounts, data, args = [] }: { accounts?: string; data?: string; args?: string[] } = {},
) {
  const file = accounts ?? (await accountsFile())
  const node = await startNode(t, ['--accounts', file, '--silence', '600', ...args], { data })
  await node.push(classification())
  const bearer = { Authorization: `Bearer ${TOKENS.operator}` }
  const send = (path: string, fields = {}, headers: Record<string, string> = bearer) =>
    fetch(node.url + path, { method: 'POST', body: new URLSearchParams(fields), headers, redirect: 'manual' })
  const signIn = async (name: string) => {
    const answer = await send('/desk/sign-in', { name, password: PASSWORD }, {})
    const Cookie = answer.headers.get('Set-Cookie')?.split(';')[0] ?? ''
    const page = await (await node.get('/desk/posts', { Cookie, Accept: 'text/html' })).text()
    return { Cookie, csrf: /name="csrf" value="([^"]+)"/.exec(page)?.[1] ?? '' }
  }
  return {
    ...node,
    accounts: file,
    bearer,
    send,
    signIn,
    desk: async (path = '/desk') => (await node.get(path, bearer)).json(),
  }
}

/** A node with nothing but `serve`, and a script's way to its desk. `files` are `{ field: [name, content] }`. */
export async function startBare(t, args: string[] = [], data = scratch()) {
  const node = launch(['serve', '--port', '0', '--data', data, ...args])
  t.teardown(() => node.stop())
  const url = await until('the node to start', () => /http:\/\/[^/]+/.exec(node.output.stdout)?.[0])
  const headers = { Authorization: `Bearer ${TOKENS.operator}` }
  const get = (path: string) => fetch(url + path, { headers })
  const send = (path: string, fields = {}, files?: Record<string, [string, string | Uint8Array]>) => {
    const body = files ? new FormData() : new URLSearchParams()
    for (const [name, value] of Object.entries(fields)) body.append(name, String(value))
    for (const [field, [name, content]] of Object.entries(files ?? {})) body.append(field, new Blob([content]), name)
    return fetch(url + path, { method: 'POST', body, headers, redirect: 'manual' })
  }
  return { ...node, url, data, get, send, json: async (path = '/api/v1/live') => (await get(path)).json() }
}

export const detail = async (answer: Response) => `${answer.status} ${(await answer.json()).detail}`

/** A timing program on loopback, which sends `table` to the first who connects and `later` to the rest. */
export async function startTimekeeper(t, table = classification(), later = table) {
  let connections = 0
  const sockets = new Set<Socket>()
  const server = createServer(socket => {
    sockets.add(
      socket
        .resume()
        .on('error', () => {})
        .on('close', () => sockets.delete(socket)),
    )
    socket.write(connections++ === 0 ? table : later)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return { address: `127.0.0.1:${server.address().port}`, sockets }
}
