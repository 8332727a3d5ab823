// What the scripts that freeze a format's stores share: the built release that they are given, and its clock.
import { resolve } from 'node:path'
import { clockAt } from '../rig/clock.js'
import { until } from '../rig/until.js'
import { ask, push } from './client.js'
import { releaseIn } from './release.js'

export const PASSWORD = 'chequered flag'

if (!process.argv[2]) throw new Error('Give the folder of a built release.')
export const release = releaseIn(resolve(process.argv[2]))
export const clock = clockAt('2024-01-01')

const teardowns = []
/** Stands in for a test, to the rig. */
export const t = { teardown: task => teardowns.push(task) }

/** Ends all that `make` started. */
export async function making(make) {
  try {
    await make()
  } finally {
    for (const task of teardowns.reverse()) await task()
  }
}

export const joined = documents => documents.map(({ xml }) => xml).join('')

export async function printed(args, input = '') {
  const command = release.launch(t, args)
  command.child.stdin.end(input)
  const { code, stdout, stderr } = await command.ended
  if (code !== 0) throw new Error(stderr)
  return stdout
}

/** Pushes each document at its own time, to each node in turn. `deeds` are done after the document of their index. */
export async function hold(nodes, documents, startsAt, deeds = {}) {
  for (const [index, { atMs, xml }] of documents.entries()) {
    clock.set(Date.parse(startsAt) + atMs - documents[0].atMs)
    await push(nodes[index % nodes.length], xml)
    await deeds[index]?.()
  }
}

/** So that the answers do not change by themselves once the store is opened. */
export async function fallSilent(node) {
  clock.pass(60_000)
  await until('silence', async () => (await ask(node, '/api/v1/live')).feed.silentSince)
}
