// A club's server through a season, on a clock that the test sets.
import { createHash } from 'node:crypto'
import { accountsFile, TOKENS } from '../../desk/rig.js'
import { clockAt } from '../../rig/clock.js'
import { table } from '../../rig/feed.js'
import { scratch, startNode } from '../../rig/node.js'

export const [MINUTE, DAY] = [60_000, 86_400_000]

export async function startClub(t, start = '2027-05-01T09:00Z', flags: string[] = [], shared = undefined) {
  const [data, clock, accounts] = [
    scratch(),
    shared?.clock ?? clockAt(start),
    shared?.accounts ?? (await accountsFile()),
  ]
  const open = () => startNode(t, ['--accounts', accounts, '--silence', '86400', ...flags], { data, env: clock.env })
  const headers = { Authorization: `Bearer ${TOKENS.operator}` }
  const club = {
    clock,
    accounts,
    data,
    node: await open(),
    async restart() {
      await club.node.stop()
      club.node = await open()
    },
    get: (path: string, more = {}) => fetch(club.node.url + path, { headers: { ...headers, ...more } }),
    json: async (path: string) => (await club.get(path)).json(),
    html: async (path: string) => (await club.get(path, { Accept: 'text/html' })).text(),
    words: async (path: string) => (await club.html(path)).replace(/^.*<main>|<[^>]+>/gs, ' ').replace(/\s+/g, ' '),
    digest: async (path: string) =>
      createHash('sha256')
        .update(Buffer.from(await (await club.get(path)).arrayBuffer()))
        .digest('hex'),
    send(path: string, fields = {}, files = {}) {
      const body = new FormData()
      for (const [name, value] of Object.entries(fields)) body.append(name, String(value))
      for (const [field, [name, content]] of Object.entries<string[]>(files))
        body.append(field, new Blob([content]), name)
      return fetch(`${club.node.url}/desk${path}`, { method: 'POST', body, headers })
    },
    async save(path: string, fields = {}, files = {}) {
      const answer = await club.send(path, fields, files)
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`)
      return answer.json()
    },
    rule: (fields: object) =>
      fetch(`${club.node.url}/desk/corrections`, { method: 'POST', body: new URLSearchParams(fields), headers }),
    lastTable: '',
    /** Cars that the feed knows only by number, from lap `from` to the flag or until `to`. Gives the session's id. */
    async race(
      name: string,
      { cars = ['1', '7', '74'], from = 1, to = 4, flag = true, kind = 'race', laps = {} } = {},
    ) {
      for (let lap = from; lap <= to; lap++) {
        clock.pass(90_000)
        const over = flag && lap === to
        const rows = cars.map((number, index) => ({
          number,
          name: undefined,
          laps: Math.min(lap, laps[number] ?? lap),
          bestLapMs: 90_000 + index,
          state: over ? 'finished' : 'running',
        }))
        club.lastTable = table(rows, lap, { name, kind, flag: over ? 'chequered' : 'green' })
        await club.node.push(club.lastTable)
      }
      return (await club.json('/api/v1/live')).session.id
    },
    names: async (id: string) => (await club.json(`/api/v1/sessions/${id}`)).rows.map(row => row.name),
  }
  return club
}

export const entries = (names: Record<string, string>) =>
  ['Number;Driver', ...Object.entries(names).map(([number, name]) => `${number};${name}`)].join('\n')
