/** The processes and folders of one trial, all on loopback and all gone at its end. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { projectFile } from '../../lib/base/project-files.js'

const PATIENCE_MS = 60_000
const KEPT_CHARACTERS = 20_000

let nextPort: number = 12_000 + (process.pid % 400) * 50

export class Program {
  /** The end of each. */
  readonly said: { stdout: string; stderr: string } = { stdout: '', stderr: '' }
  readonly ended: Promise<number | null>
  readonly #child: ChildProcessWithoutNullStreams

  constructor(command: string, values: readonly string[], input: string) {
    this.#child = spawn(command, values)
    this.#child.stdin.on('error', () => {}).end(input)
    for (const name of ['stdout', 'stderr'] as const) {
      this.#child[name].setEncoding('utf8').on('data', (text: string) => {
        this.said[name] = (this.said[name] + text).slice(-KEPT_CHARACTERS)
      })
    }
    this.ended = new Promise(resolve => {
      this.#child.on('close', resolve).on('error', error => {
        this.said.stderr += error.message
      })
    })
  }

  get pid(): number {
    return this.#child.pid ?? 0
  }

  get running(): boolean {
    return this.#child.pid !== undefined && this.#child.exitCode === null && this.#child.signalCode === null
  }

  signal(name: NodeJS.Signals): void {
    this.#child.kill(name)
  }

  end(signal: NodeJS.Signals): Promise<number | null> {
    this.signal(signal)
    return this.ended
  }

  /** As `waitFor`, but it gives up at once, and says why, if this program ends. */
  async until(what: string, check: () => unknown): Promise<void> {
    await waitFor(what, async () => !this.running || (await check()))
    if (!this.running) throw new Error(`While waiting for ${what}: ${this.said.stderr || this.said.stdout}`)
  }
}

export class Programs {
  readonly #root: string = mkdtempSync(join(tmpdir(), 'livetiming-trial-'))
  readonly #started: [Program, NodeJS.Signals][] = []
  readonly #core: number | undefined

  /** With a core, every program is held to it. */
  constructor(core?: number) {
    this.#core = core
  }

  /** Started as root, nginx works as another user, who must be able to get in. */
  folder(name: string): string {
    chmodSync(this.#root, 0o755)
    mkdirSync(join(this.#root, name), { recursive: true })
    return join(this.#root, name)
  }

  start(command: string, values: readonly string[], { input = '', endWith = 'SIGKILL' } = {}): Program {
    const program =
      this.#core === undefined
        ? new Program(command, values, input)
        : new Program('taskset', ['-c', `${this.#core}`, command, ...values], input)
    this.#started.push([program, endWith as NodeJS.Signals])
    return program
  }

  livetiming(values: readonly string[], input?: string): Program {
    return this.start(process.execPath, [projectFile('bin/livetiming.js'), ...values], { input })
  }

  async close(): Promise<void> {
    await Promise.all(this.#started.map(([program, signal]) => program.end(signal)))
    rmSync(this.#root, { recursive: true, force: true })
  }
}

export async function waitFor(what: string, check: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS
  const passes = async (): Promise<unknown> => check()
  while (!(await passes().catch(() => false))) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`)
    await sleep(100)
  }
}

/**
 * A node's port lies unused while the node is dead. So it is taken from below the range that the system hands out,
 * or some connection would take it meanwhile.
 */
export async function sparePort(): Promise<number> {
  for (;;) {
    const server = createServer().listen(nextPort++, '127.0.0.1')
    if (!(await once(server, 'listening').catch(() => false))) continue
    const { port } = server.address() as AddressInfo
    await once(server.close(), 'close')
    return port
  }
}
