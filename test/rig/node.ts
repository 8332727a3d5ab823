// The real command, in a process of its own.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectPath } from './needs.js'
import { until } from './until.js'

export const TOKEN = 'pit-lane-token'

const folders = []
const children = new Set()
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL')
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
})

/** Removed when the test file ends. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'livetiming-')))
  return folders.at(-1)
}

/** Starts `livetiming ...args`. `output` fills as it runs. */
export function launch(args, { env, cwd } = {}) {
  const options = { cwd, env: { ...process.env, ...env } }
  const child = spawn(process.execPath, [projectPath('bin/livetiming.js'), ...args], options)
  children.add(child)
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', text => {
      output[name] += text
    })
  }
  const ended = once(child, 'close').then(([code]) => {
    children.delete(child)
    return { code, ...output }
  })
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal)
    return ended
  }
  return { child, output, ended, stop }
}

/** Runs a command to its end: `{ code, stdout, stderr }`. */
export const run = (args, options) => launch(args, options).ended

/** A node on a free port, which is killed when the test ends. `args` come last, so they may name another port. */
export async function startNode(t, args = [], { command = 'serve', data = scratch(), ...options } = {}) {
  const node = launch([command, '--port', '0', '--data', data, '--token', TOKEN, ...args], options)
  t.teardown(() => node.stop())
  await until('the node to start', () => node.output.stdout.includes('http://') || node.child.exitCode !== null)
  const url = /http:\/\/[^/]+/.exec(node.output.stdout)?.[0]
  if (!url) throw new Error(`the node did not start: ${(await node.ended).stderr}`)
  return {
    ...node,
    url,
    data,
    port: Number(new URL(url).port),
    get: (path, headers) => fetch(url + path, { headers }),
    json: async (path = '/api/v1/live') => (await fetch(url + path)).json(),
    text: async path => (await fetch(url + path)).text(),
    push: (body, { base = '', token = TOKEN } = {}) =>
      fetch(`${url}${base}/ingest`, { method: 'POST', body, headers: { Authorization: `Bearer ${token}` } }),
  }
}
