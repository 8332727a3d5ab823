/** The project on the front, and the playbook run there, as the manual has it. */
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { projectFile } from '../../lib/base/project-files.js'
import { DIRECTORY } from './authority.js'
import type { Host } from './host.js'
import { RUN } from './image.js'
import { DOMAIN } from './network.js'
import { shell } from './shell.js'

export const PLAYBOOK_LOG: string = `${RUN}/playbook.log`
const ORIGIN = `${RUN}/origin`
const GIT = `git -C ${ORIGIN} -c user.name=hosts -c user.email=hosts@${DOMAIN}`

export interface Outcome {
  readonly passed: boolean
  readonly changed: number
  readonly said: string
}

export class Checkout {
  readonly #front: Host

  /** The first release is this working tree, with what is not yet committed. */
  static async make(front: Host): Promise<Checkout> {
    await shell(`
      git init -q -b main ${ORIGIN}; cd '${projectFile('.')}'
      git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C ${ORIGIN}`)
    const checkout = new Checkout(front)
    await checkout.#publish('First')
    return checkout
  }

  private constructor(front: Host) {
    this.#front = front
  }

  /** The README's steps before the playbook. */
  async clone(): Promise<void> {
    await this.#offer()
    await this.#front.run(`
      apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ansible-core git
      git clone origin livetiming`)
  }

  /** Makes a release that differs in one file, and pulls it. */
  async release(path: string, edit: (text: string) => string): Promise<void> {
    writeFileSync(`${ORIGIN}/${path}`, edit(readFileSync(`${ORIGIN}/${path}`, 'utf8')))
    await this.#publish(`Change ${path}`)
    await this.#front.run('git -C livetiming pull')
  }

  /** Forgets the last release. */
  async withdraw(): Promise<void> {
    await shell(`${GIT} reset -q --hard HEAD~`)
    await this.#front.run('git -C livetiming reset --keep HEAD~')
  }

  /** Writes the inventory of a cluster. Until then it is the one that is shipped. */
  list(further: readonly Host[]): void {
    const lines = [
      `localhost ansible_connection=local address=${this.#front.address}`,
      ...further.map(host => host.address),
    ]
    writeFileSync(`${this.#front.root}/root/livetiming/deploy/hosts.ini`, `${lines.join('\n')}\n`)
  }

  async play(playbook: string, ...variables: string[]): Promise<Outcome> {
    const given = [`acme_server=${DIRECTORY}`, ...variables].map(variable => `-e ${variable}`).join(' ')
    const command = `ansible-playbook ${playbook} ${given}`
    // As talkative as someone who looks for a fault would make it, so that a secret in its output shows.
    const said = await this.#front.run(
      `cd livetiming/deploy; LC_ALL=C.UTF-8 ${command} -v --diff 2>&1 && echo PASSED || true`,
    )
    appendFileSync(PLAYBOOK_LOG, `$ ${command}\n${said}\n\n`)
    const changed = [...said.matchAll(/ changed=(\d+) /g)].reduce((sum, [, count]) => sum + Number(count), 0)
    return { passed: said.endsWith('PASSED'), changed, said }
  }

  async #publish(subject: string): Promise<void> {
    await shell(`${GIT} add -A; ${GIT} commit -q -m '${subject}'`)
    await this.#offer()
  }

  async #offer(): Promise<void> {
    await shell(`rm -rf ${this.#front.root}/root/origin; cp -a ${ORIGIN}/.git ${this.#front.root}/root/origin`)
  }
}
