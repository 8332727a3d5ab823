/** The nodes, and nginx before them. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Program, type Programs, projectFile, sparePort } from './programs.js'

export class DrillNode {
  readonly name: string
  readonly port: number
  readonly url: string
  readonly #launch: () => Program
  program: Program

  static async start(programs: Programs, name: string, flags: readonly string[]): Promise<DrillNode> {
    const port = await sparePort()
    const serve = ['serve', '--port', `${port}`, '--data', programs.folder(name), ...flags]
    const node = new DrillNode(name, port, () => programs.livetiming(serve))
    await node.#ready()
    return node
  }

  private constructor(name: string, port: number, launch: () => Program) {
    this.name = name
    this.port = port
    this.url = `http://127.0.0.1:${port}`
    this.#launch = launch
    this.program = launch()
  }

  get holdsLease(): boolean {
    const { stderr } = this.program.said
    return stderr.lastIndexOf('has the lease') > stderr.lastIndexOf('lost the lease')
  }

  async startAgain(): Promise<void> {
    this.program = this.#launch()
    await this.#ready()
  }

  #ready(): Promise<void> {
    return this.program.until(`node ${this.name}`, async () => (await fetch(`${this.url}/readyz`)).ok)
  }
}

/** The shipped configuration, with nothing changed but its addresses. */
export async function startNginx(programs: Programs, nodes: readonly DrillNode[]): Promise<string> {
  const host = `127.0.0.1:${await sparePort()}`
  const folder = programs.folder('nginx')
  const file = join(folder, 'nginx.conf')
  const upstream = (line: string): string => nodes.map(({ port }) => line.replace('8080', `${port}`)).join('\n')
  const shipped = readFileSync(projectFile('nginx/nginx.conf'), 'utf8')
  writeFileSync(file, shipped.replace(/server 127\.0\.0\.1:8080.*;/, upstream).replace('listen 8000', `listen ${host}`))
  // Its workers would outlive a SIGKILL.
  const nginx = programs.start('nginx', ['-p', folder, '-e', 'stderr', '-c', file], { endWith: 'SIGTERM' })
  await nginx.until('nginx', async () => (await fetch(`http://${host}/`)).ok)
  return `http://${host}`
}

export async function jsonAt<Body>(url: string): Promise<Body> {
  const response = await fetch(url)
  const text = await response.text()
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
  return JSON.parse(text)
}
