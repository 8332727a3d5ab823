// A timing PC: a fresh Wine prefix, with the zip built and unpacked on it.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { projectPath } from '../rig/needs.js'
import { scratch } from '../rig/node.js'

export async function startPc(t) {
  const home = scratch()
  const [zip, opened, browser] = ['relay.zip', 'opened', 'browser'].map(name => join(home, name))
  const folder = join(home, 'wine/drive_c/Zeitnahme Müller (2) & Co')
  const { DISPLAY, NODE_EXTRA_CA_CERTS, ...inherited } = process.env
  const wine = {
    ...inherited,
    LC_ALL: 'C.UTF-8',
    PATH: `${browser}${delimiter}${process.env.PATH}`,
    WINEPREFIX: join(home, 'wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  }
  const run = (program, ...args) => promisify(execFile)(program, args, { env: wine })

  // Wine hands an address to xdg-open.
  mkdirSync(browser)
  writeFileSync(join(browser, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 })

  let runs = 0
  /** Node cannot write to a pipe of this machine, so its output goes to a file. */
  function start(args, { cwd = home, env = {} } = {}) {
    const log = join(home, `output-${runs++}`)
    const out = openSync(log, 'w')
    const child = spawn('wine', args, { cwd, env: { ...wine, ...env }, stdio: ['ignore', out, out], detached: true })
    closeSync(out)
    const output = () => readFileSync(log, 'utf8')
    const ended = once(child, 'exit').then(([code]) => ({ code, output: output() }))
    const kill = (signal = 'SIGKILL') => process.kill(-child.pid, signal) && ended
    return { output, ended, kill }
  }

  t.teardown(() => run('wineserver', '--kill').catch(() => {}))
  await Promise.all([
    start(['winecfg', '-v', 'win10']).ended,
    run(process.execPath, projectPath('bin/relay-zip.js'), '--to', zip),
  ])
  await run('unzip', '-q', zip, '-d', folder)
  return {
    program: `Z:${join(folder, 'program/dist/lib/cli/relay-alone.js')}`,
    doubleClick: (env = {}) => start(['cmd', '/c', 'Livetiming relay.cmd'], { cwd: folder, env }),
    node: (args, options) => start([join(folder, 'program/node.exe'), ...args], options),
    /** The addresses that the browser has been given. */
    opened: () => (existsSync(opened) ? readFileSync(opened, 'utf8').trim().split('\n') : []),
  }
}
