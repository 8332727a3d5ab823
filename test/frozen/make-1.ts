// Writes the stores and the answers in format-1 with a built release: see the README.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratch, TOKEN } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { act, ask, finishRace, ready, resultOn } from './client.js'
import { frozenFolder } from './folder.js'
import { clock, fallSilent, hold, joined, making, PASSWORD, printed, release, t } from './making.js'
import { REOPENED_AT, relayFlags, SEASON } from './stores.js'

/** Past the first checkpoint of a session, which follows about 1,200 entries. */
const KILLED_AT = 1500

const { frozenPath, unpacked, copyOf, keep, keepPacked, keepGzipped, keepAnswers } = frozenFolder(1)
const { env } = clock

/** By path. The desk is asked only with a token. */
async function answers(node, token = undefined) {
  const live = await ask(node, '/api/v1/live')
  const { sessions } = await (token ? ask(node, '/desk/sessions', token) : ask(node, '/api/v1/sessions'))
  const paths = ['/api/v1/sessions', '/api/v1/championship', ...(token ? ['/desk/sessions'] : [])]
  if (live.rows.length > 0) paths.push('/api/v1/live', '/api/v1/live/rows', '/api/v1/live/rows.csv')
  for (const { id, hidden } of sessions.filter(({ id }) => id !== 'none')) {
    if (token) paths.push(`/desk?session=${id}`, `/desk/posts?session=${id}`)
    if (hidden) continue
    paths.push(...['', '.csv', '/laps', '/laps.csv'].map(ending => `/api/v1/sessions/${id}${ending}`))
    const { rows } = await ask(node, `/api/v1/sessions/${id}`)
    const views = ['ticker', 'messages', ...rows.map(({ number }) => `cars/${number}`)]
    paths.push(...views.map(view => `/api/v1/${view}?session=${id}`))
  }
  const found = {}
  for (const path of paths) {
    const answer = await ask(node, path, token)
    // The rest of the control page is about the running node.
    found[path] = path.startsWith('/desk?') ? { corrections: answer.corrections, attention: answer.attention } : answer
  }
  return found
}

/** Some lie in the race's checkpoint, and the others in the entries after it. */
function raceDeeds(node, { operator, journalist }) {
  const correct = fields => act(node, operator, '/corrections', fields)
  const undone = async fields => act(node, operator, `/corrections/${(await correct(fields)).id}/undo`)
  const post = (path, fields) => act(node, journalist, `/posts${path}`, fields)
  let first
  return {
    async 700() {
      await correct({ type: 'name', car: '7', name: 'Number Seven' })
      await correct({ type: 'class', car: '20', class: 'Trophy' })
      await correct({ type: 'lap-time', car: '17', lap: 2, time: '45.001' })
      await correct({ type: 'delete-lap', car: '3', lap: 2 })
      await correct({ type: 'delete-lap', car: '4', lap: 3 })
      await correct({ type: 'penalty', car: '17', seconds: 5 })
      await undone({ type: 'disqualify', car: '2' })
      first = await post('', { text: 'Rain at turn 1' })
      await post('', { text: 'Welcome to Kestrel Ring: <live> & "loud", schön', pinned: true })
    },
    async [KILLED_AT - 60]() {
      await correct({ type: 'reinstate-lap', car: '3', lap: 2 })
      await correct({ type: 'position', car: '9', position: 3 })
      await correct({ type: 'disqualify', car: '11' })
      await correct({ type: 'message', text: 'Car 11 is disqualified: under weight' })
      await correct({ type: 'rename', name: 'Feature Race' })
      await correct({ type: 'kind', kind: 'race' })
      await undone({ type: 'penalty', car: '20', seconds: 30 })
      await post(`/${first.id}`, { text: 'Rain at turns 1 and 2', revision: first.post.revision })
      await post(`/${(await post('', { text: 'Posted in error' })).id}/withdraw`)
      await post(`/${(await post('', { text: 'The stewards are looking at car 9' })).id}/pin`)
    },
  }
}

async function makeAccounts(data) {
  const secrets = { password: PASSWORD }
  for (const [name, role] of Object.entries({ control: 'operator', press: 'journalist' })) {
    await printed(['user', 'add', name, '--role', role, '--data', data], `${PASSWORD}\n`)
    secrets[role] = (await printed(['user', 'token', 'create', name, '--data', data])).trim()
  }
  clock.set(Date.parse('2200-01-01'))
  const node = await release.startNode(t, ['--accounts', join(data, 'accounts.json')], { env })
  const body = new URLSearchParams({ name: 'control', password: PASSWORD })
  const { headers } = await fetch(`${node.url}/desk/sign-in`, { method: 'POST', body, redirect: 'manual' })
  secrets.cookie = headers.get('Set-Cookie').split(';')[0]
  await node.stop()
  keep('credentials.json', `${JSON.stringify(secrets, null, 2)}\n`)
  keep('node/accounts.json', readFileSync(join(data, 'accounts.json')))
  return secrets
}

async function makeNode(data, secrets, weekend) {
  const friday = join(scratch(), 'friday.xml')
  writeFileSync(friday, joined(await release.simulate({ seed: 3, laps: 4 }, Date.parse('2024-03-01T10:00Z'))))
  await printed(['import', friday, '--data', data, '--event', 'Winter Test', '--timezone', 'America/Chicago'])

  clock.set(Date.parse('2024-04-06T12:00Z'))
  const node = await release.startNode(t, [...SEASON, '--timezone', 'Europe/Berlin', '--record-limit', '0'], {
    data,
    env,
  })
  const correct = fields => act(node, secrets.operator, '/corrections', fields)
  const sparse = name => weekend(name).filter((_, index, all) => index % 3 === 0 || index === all.length - 1)

  await hold([node], await release.simulate({ seed: 2, laps: 6, event: 'Spring Meeting' }), '2024-04-06T13:00Z')
  await correct({ type: 'penalty', car: '7', seconds: 10 })
  await act(node, secrets.journalist, '/posts', { text: 'Car 7 has a penalty' })
  await hold([node], sparse('Free Practice 1').slice(0, 150), '2024-05-04T08:00Z')
  await correct({ type: 'end' })
  await hold([node], sparse('Qualifying'), '2024-05-04T10:00Z')
  await correct({ type: 'delete-lap', car: '17', lap: 2 })
  await hold([node], sparse('Warm-up').slice(0, 120), '2024-05-04T12:00Z')
  await correct({ type: 'start', name: 'Race' })
  await hold([node], weekend('Race').slice(0, KILLED_AT), '2024-05-04T13:00Z', {
    ...raceDeeds(node, secrets),
    async [KILLED_AT - 30]() {
      await correct({ session: '2024-04-06-race', type: 'lap-time', car: '20', lap: 3, time: '44.444' })
      await correct({ session: '2024-04-06-race', type: 'disqualify', car: '4' })
      await correct({ session: '2024-04-06-race', type: 'official' })
      await correct({ session: '2024-05-04-warm-up', type: 'hide' })
    },
  })
  await fallSilent(node)
  // The session on show is saved for export each second.
  await sleep(2500)
  keepAnswers('node', await answers(node, secrets.operator))
  await node.stop('SIGKILL')
  keepGzipped('node/log/data.mdb', join(data, 'log/data.mdb'))
  cpSync(join(data, 'archive'), frozenPath('node/archive'), { recursive: true })
}

/** What the release makes of the frozen node's folder. */
async function reopenNode({ operator }) {
  clock.set(REOPENED_AT)
  const node = await release.startNode(t, SEASON, { data: copyOf('node'), env })
  await finishRace(node, unpacked('rest-of-race.xml'), clock)
  keepAnswers('finish', await resultOn(node))

  const data = copyOf('node', ['log'])
  const site = scratch()
  await printed(['export', '--data', data, '--to', site])
  const files = readdirSync(site, { recursive: true }).filter(file => /\.(csv|json)$/.test(file))
  const read = file => (file.endsWith('.json') ? JSON.parse : String)(readFileSync(join(site, file), 'utf8'))
  keepAnswers('export', Object.fromEntries(files.map(file => [file, read(file)])))
  keepAnswers('archive', await answers(await release.startNode(t, SEASON, { data }), operator))
}

async function makeCluster(secrets, race) {
  const redis = await startRedis(t)
  const flags = [...SEASON, '--redis', redis.url, '--accounts', frozenPath('node/accounts.json')]
  clock.set(Date.parse('2024-05-04T12:59Z'))
  const nodes = [await release.startNode(t, flags, { env }), await release.startNode(t, flags, { env })]
  await Promise.all(nodes.map(ready))
  await hold(nodes, race.slice(0, KILLED_AT), '2024-05-04T13:00Z', raceDeeds(nodes[0], secrets))
  await fallSilent(nodes[0])
  await sleep(1000)
  keepAnswers('cluster', await answers(nodes[0], secrets.operator))
  await redis.call('save')
  const [, folder] = Object.entries(await redis.call('config', 'get', 'dir')).at(-1)
  keepGzipped('redis/dump.rdb', join(folder, 'dump.rdb'))
}

async function makeRelay() {
  clock.set(Date.parse('2024-06-01T13:00Z'))
  const node = await release.startNode(t)
  const data = scratch()
  const relay = release.launch(t, relayFlags(node, 'not-the-token'), { cwd: data, env })
  await until('the relay to start', () => relay.output.stdout.includes('from '))
  const race = await release.simulate({ seed: 4, laps: 4 })
  for (const { atMs, xml } of race.filter((_, index) => index % 8 === 0)) {
    clock.set(Date.parse('2024-06-01T13:00Z') + atMs)
    writeFileSync(join(data, 'feed.part'), xml)
    renameSync(join(data, 'feed.part'), join(data, 'feed.xml'))
    await sleep(100)
  }
  await sleep(1000)
  await relay.stop('SIGTERM')
  const spool = readdirSync(data).find(name => name.startsWith('spool-'))
  keepGzipped(`relay/${spool}/data.mdb`, join(data, spool, 'data.mdb'))
  keep('race.tape.gz', readFileSync(join(data, 'recordings', readdirSync(join(data, 'recordings'))[0])))

  const again = release.launch(t, relayFlags(node, TOKEN), { cwd: copyOf('relay') })
  await until('the spool to be delivered', () => again.output.stdout.includes('connected, up to date'))
  keepAnswers('relay', await resultOn(node))
}

async function keepPrinted(name, args) {
  const json = JSON.parse(await printed([...args, '--output', 'json']))
  keepAnswers(name, { json, csv: await printed([...args, '--output', 'csv']) })
}

await making(async () => {
  for (const name of ['node', 'redis', 'relay', 'answers']) rmSync(frozenPath(name), { recursive: true, force: true })
  const documents = await release.simulate({ seed: 1, programme: 'weekend', laps: 16, gps: true, event: 'May Meeting' })
  const weekend = name => documents.filter(document => document.name === name)
  const rest = joined(weekend('Race').slice(KILLED_AT))
  keepPacked('rest-of-race.xml', rest)
  const data = scratch()
  const secrets = await makeAccounts(data)
  await makeNode(data, secrets, weekend)
  await reopenNode(secrets)
  await makeCluster(secrets, weekend('Race'))
  await makeRelay()
  await keepPrinted('recording', ['read', frozenPath('race.tape.gz')])
  await keepPrinted('mapping', ['read', frozenPath('mapping/heat.xml'), '--format', frozenPath('mapping/mapping.yaml')])
  await keepPrinted('season', ['standings', frozenPath('season/season.yaml')])
})
