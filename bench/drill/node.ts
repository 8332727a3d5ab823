import { type Program, type Programs, sparePort } from '../rig/programs.js'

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
