// The frozen stores of format 1, and what release 1.0.0 answered from them.
import { ask } from './client.js'
import { asReleased } from './differences.js'
import { frozenFolder } from './folder.js'
import { mendedAnswers } from './mended.js'

/** A spool is named after its feeds, so this relay's is always `feed.xml`, in the folder that it runs in. */
export function relayFlags(node, token) {
  return ['relay', '--feed', 'feed.xml', '--poll', '20', '--data', '.', '--to', `${node.url}/ingest`, '--token', token]
}

export const { frozenPath, unpacked, credentials, copyOf } = frozenFolder(1)

/** Some minutes after the node was killed in mid-race. */
export const REOPENED_AT = '2024-05-04T13:20Z'

export const SEASON = ['--season', frozenPath('season/season.yaml')]

export const answersOf = name => mendedAnswers(JSON.parse(unpacked(`answers/${name}.json`)))

/** Asks a node all that the release was asked, and expects the answers kept under `name`. */
export async function answersAsReleased(t, node, name) {
  const { operator } = credentials()
  for (const [path, released] of Object.entries(answersOf(name))) {
    const found = await ask(node, path, operator)
    asReleased(t, found, released, path, ['version'])
    if (released.version) t.ok(found.version >= released.version, `${path} has a version no lower`)
  }
}
