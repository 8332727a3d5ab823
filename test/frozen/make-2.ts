// Writes the stores and the answers in format-2 with a built release: see the README.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startReceiver } from '../features/webhooks/receiver.js'
import { scratch } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { answerAt, ask, finishRace, ready, resultOn } from './client.js'
import { frozenFolder } from './folder.js'
import { clock, fallSilent, making, PASSWORD, printed, release, t } from './making.js'
import { REOPENED_AT, WEBHOOK_PORT } from './stores-2.js'
import { holdTwoMeetings } from './two-meetings.js'

const { frozenPath, copyOf, keep, keepPacked, keepGzipped, keepAnswers } = frozenFolder(2)
const { env } = clock

const DOCUMENTS = ['event', 'timetable', 'entries', 'notices', 'club', 'channels', 'accounts', 'driver-limits']
/** The rest of a desk page is about its form, or the running node. */
const STORED = [
  ...DOCUMENTS,
  'timezone',
  'classifiedPercent',
  'columns',
  'circuit',
  'items',
  'lines',
  'webhooks',
  'corrections',
  'posts',
]

/** Of the meeting's documents and files, which a cluster keeps in Redis. */
async function meetingPaths(node, token) {
  const logos = JSON.stringify((await ask(node, '/desk/club', token)).images).match(/\/club\/[\w.-]+/g)
  return [
    ...[...DOCUMENTS, 'webhooks'].map(name => `/desk/${name}`),
    ...['event', 'timetable', 'notices'].map(name => `/channels/karts/desk/${name}`),
    ...['bulletin-1', 'bulletin-2', 'decision-1'].map(name => `/notices/${name}.pdf`),
    ...logos,
    '/timetable.ics',
  ]
}

async function sessionPaths(node, id) {
  const session = `/api/v1/sessions/${id}`
  const { issues } = await ask(node, `${session}/papers`)
  return [
    ...['', '.csv', '/laps', '/laps.csv', '/stops', '/flags', '/papers'].map(ending => session + ending),
    ...issues.map(({ url }) => url),
    `/desk?session=${id}`,
    `/desk/posts?session=${id}`,
  ]
}

async function answers(node, token) {
  const { sessions } = await ask(node, '/api/v1/sessions')
  const paths = [
    ...(await meetingPaths(node, token)),
    ...['sessions', 'live', 'live/rows.csv', 'map', 'events.jsonl?follow=off'].map(name => `/api/v1/${name}`),
    ...['club-cup', 'am-trophy'].map(id => `/api/v1/championship?championship=${id}`),
    '/channels/karts/api/v1/live',
    ...(await Promise.all(sessions.map(({ id }) => sessionPaths(node, id)))).flat(),
  ]
  const found = {}
  for (const path of paths) found[path] = await answerAt(node, path, token)
  for (const path of paths.filter(path => path.includes('/desk'))) {
    found[path] = Object.fromEntries(Object.entries(found[path]).filter(([name]) => STORED.includes(name)))
  }
  return found
}

async function makeAccounts(data) {
  const secrets = { password: PASSWORD }
  for (const [name, role] of Object.entries({ control: 'operator', press: 'journalist' })) {
    await printed(['user', 'add', name, '--role', role, '--data', data], `${PASSWORD}\n`)
    secrets[role] = (await printed(['user', 'token', 'create', name, '--data', data])).trim()
  }
  return secrets
}

function keepFolder(name, data) {
  for (const file of readdirSync(data, { recursive: true })) {
    const path = join(data, file)
    if (statSync(path).isDirectory() || file.endsWith('lock.mdb')) continue
    if (file.endsWith('.mdb')) keepGzipped(join(name, file), path)
    else keep(join(name, file), readFileSync(path))
  }
}

async function start(data, flags = []) {
  const node = await release.startNode(t, ['--record-limit', '0', ...flags], { data, env })
  await ready(node)
  return node
}

/** Kills the nodes at the story's end. The first one's folder is kept. */
async function makeStores(name, webhookUrl, redis = undefined) {
  const data = scratch()
  const secrets = await makeAccounts(data)
  const flags = redis ? ['--redis', redis.url] : []
  clock.set('2025-05-03T06:00Z')
  const nodes = [await start(data, flags), ...(redis ? [await start(scratch(), flags)] : [])]
  const { rest, ...made } = await holdTwoMeetings(nodes, secrets, webhookUrl)
  const body = new URLSearchParams({ name: 'control', password: PASSWORD })
  const { headers } = await fetch(`${nodes[0].url}/desk/sign-in`, { method: 'POST', body, redirect: 'manual' })
  await fallSilent(nodes[0])
  // The session on show, and how far each webhook has come, are saved by timers.
  await sleep(4000)
  for (const node of nodes) await node.stop('SIGKILL')
  keepFolder(name, data)
  keepPacked('rest-of-race.xml', rest)
  return { ...secrets, ...made, cookie: headers.get('Set-Cookie').split(';')[0] }
}

/** The answers are those of the release once it has opened the frozen copy. */
async function keepAnswersOf(name, { operator }, flags = []) {
  clock.set(REOPENED_AT)
  const node = await start(copyOf(name), flags)
  await sleep(2000)
  keepAnswers(name, await answers(node, operator))
  return node
}

await making(async () => {
  rmSync(frozenPath(), { recursive: true, force: true })
  const receiver = await startReceiver(t, undefined, WEBHOOK_PORT)

  const node = await makeStores('node', receiver.url)
  const reopened = await keepAnswersOf('node', node)
  keep('season.yaml', await ask(reopened, '/desk/championships/club-cup/season.yaml', node.operator))
  keepAnswers('season', JSON.parse(await printed(['standings', frozenPath('season.yaml'), '--output', 'json'])))
  await finishRace(reopened, frozenFolder(2).unpacked('rest-of-race.xml'), clock)
  keepAnswers('finish', await resultOn(reopened))
  await reopened.stop()

  const redis = await startRedis(t)
  const cluster = await makeStores('cluster', receiver.url, redis)
  await redis.call('save')
  const [, folder] = Object.entries(await redis.call('config', 'get', 'dir')).at(-1)
  keepGzipped('redis/dump.rdb', join(folder, 'dump.rdb'))
  await keepAnswersOf('cluster', cluster, ['--redis', redis.url])
  keep('credentials.json', `${JSON.stringify({ node, cluster }, null, 2)}\n`)
})
