// HTTP to a node of any release.
import { hash } from 'node:crypto'
import { TOKEN } from '../rig/node.js'
import { until } from '../rig/until.js'

async function bodyOf(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`)
  return response.headers.get('Content-Type').includes('json') ? response.json() : response.text()
}

const bearer = token => ({ Authorization: `Bearer ${token}`, Accept: 'application/json' })

/** JSON comes parsed, and anything else as text. */
export async function ask({ url }, path, token = undefined) {
  return bodyOf(await fetch(url + path, { headers: token && bearer(token) }))
}

/** Whatever is at an address: JSON parsed, text as it is, a PDF or an image as `{ type, sha256 }`, or else `{ status }`. */
export async function answerAt({ url }, path, token) {
  const response = await fetch(url + path, { headers: bearer(token) })
  const type = response.headers.get('Content-Type')
  if (!response.ok) return { status: response.status }
  if (/pdf|image/.test(type)) return { type, sha256: hash('sha256', Buffer.from(await response.arrayBuffer())) }
  if (!path.includes('.jsonl')) return bodyOf(response)
  return (await response.text()).split('\n').flatMap(line => (line.trim() ? JSON.parse(line) : []))
}

export async function push({ url }, body, token = TOKEN) {
  return bodyOf(await fetch(`${url}/ingest`, { method: 'POST', body, headers: bearer(token) }))
}

/** Sends a form to the desk, such as `/corrections`. A field may be a `File`. */
export async function act({ url }, token, path, fields = {}) {
  const body = Object.values(fields).some(value => value instanceof File) ? new FormData() : new URLSearchParams()
  for (const [name, value] of Object.entries(fields)) body.append(name, value)
  return bodyOf(await fetch(`${url}/desk${path}`, { method: 'POST', body, headers: bearer(token) }))
}

export function ready(node) {
  return until('the node to be ready', async () => (await fetch(`${node.url}/readyz`)).ok)
}

/** A session with all its laps: the live one, unless `id` is given. */
export async function resultOn(node, id = undefined) {
  const { session, rows } = await ask(node, id ? `/api/v1/sessions/${id}` : '/api/v1/live')
  const { laps } = await ask(node, `/api/v1/sessions/${session.id}/laps`)
  return { session, rows, laps }
}

/** Time passes before the flag, since one that falls soon after the leader's last crossing counts as shown at that crossing. */
export async function finishRace(node, rest, clock) {
  const flag = rest.lastIndexOf('<?xml', rest.indexOf('flag="chequered"'))
  await push(node, rest.slice(0, flag))
  clock.pass(60_000)
  await push(node, rest.slice(flag))
}
