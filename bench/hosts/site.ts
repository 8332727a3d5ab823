/** A race that goes to the front through a relay, and to a lone node that nothing happens to. */
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { projectFile } from '../../lib/base/project-files.js'
import { DrillNode } from '../drill/node.js'
import { Timekeeper } from '../drill/timekeeper.js'
import { judge } from '../drill/verdict.js'
import { jsonAt } from '../rig/json.js'
import { type Program, type Programs, waitFor } from '../rig/programs.js'
import { ROOT_CERTIFICATE } from './authority.js'
import type { Checkout } from './checkout.js'
import type { Host } from './host.js'
import type { Sources } from './image.js'
import { DOMAIN } from './network.js'
import { run } from './shell.js'

export const SITE: string = `https://${DOMAIN}`
export const VIEWERS = 60
/** The recording is stretched or squeezed to last the whole proof. */
const PLANNED_SECONDS = 1400
const NGINX = 'http://127.0.0.1:8000'

interface Stage {
  readonly programs: Programs
  readonly sources: Sources
  readonly hosts: readonly [Host, Host, Host]
  readonly checkout: Checkout
  readonly recording: string
}

interface Live {
  readonly session: { readonly status: string }
  readonly rows: readonly { readonly laps: number | null }[]
}

export interface CrowdReport {
  readonly updates: number
  readonly errors: number
  readonly causes: Readonly<Record<string, number>>
}

async function lapsAt(url: string): Promise<number> {
  return (await jsonAt<Live>(`${url}/api/v1/live`)).rows.reduce((sum, row) => sum + (row.laps ?? 0), 0)
}

export class Site {
  readonly stage: Stage
  readonly token: string = randomUUID()
  readonly #timekeeper: Timekeeper
  readonly #lone: DrillNode

  static async open(stage: Stage): Promise<Site> {
    const { programs, recording } = stage
    const timekeeper = await Timekeeper.open(recording)
    const feed = ['--feed', timekeeper.url]
    const site = new Site(stage, timekeeper, await DrillNode.start(programs, 'lone', feed))
    const relay = [
      'relay',
      ...feed,
      '--to',
      `${SITE}/ingest`,
      '--token',
      site.token,
      '--data',
      programs.folder('relay'),
    ]
    programs.start('env', [
      `NODE_EXTRA_CA_CERTS=${ROOT_CERTIFICATE}`,
      process.execPath,
      projectFile('bin/livetiming.js'),
      ...relay,
    ])
    await waitFor('the feed to be taken', () => timekeeper.listeners === 2)
    timekeeper.race(PLANNED_SECONDS)
    return site
  }

  private constructor(stage: Stage, timekeeper: Timekeeper, lone: DrillNode) {
    this.stage = stage
    this.#timekeeper = timekeeper
    this.#lone = lone
  }

  /** Writes the club's own settings on the front, and gives the playbook's variable for them. */
  settings(more: string = ''): string {
    writeFileSync(`${this.stage.hosts[0].root}/root/settings.yaml`, `token: ${this.token}\n${more}`, { mode: 0o600 })
    return 'settings=/root/settings.yaml'
  }

  /** As a browser asks, trusting only the authority. */
  curl(path: string, ...flags: string[]): Promise<string> {
    return run('curl', '--silent', '--show-error', '--cacert', ROOT_CERTIFICATE, ...flags, SITE + path)
  }

  /** Resolves to the laps driven, once the site shows as many. */
  async caughtUp(): Promise<number> {
    const { session } = await jsonAt<Live>(`${this.#lone.url}/api/v1/live`)
    if (session.status !== 'live') throw new Error(`The race is ${session.status}. Give a recording of one whole race.`)
    const laps = await lapsAt(this.#lone.url)
    await waitFor(`the site to show ${laps} laps`, async () => (await lapsAt(NGINX)) >= laps)
    return laps
  }

  /** Resolves once the crowd is in, to the way to end it. */
  async gather(): Promise<() => Promise<CrowdReport>> {
    const flags = [
      '--clients',
      `${VIEWERS}`,
      '--seconds',
      '900',
      '--http2',
      '--ca',
      ROOT_CERTIFICATE,
      '--output',
      'json',
    ]
    const crowd: Program = this.stage.programs.livetiming(['load', `${SITE}/`, ...flags])
    await crowd.until('the crowd', () => crowd.said.stderr.includes(`${VIEWERS} viewers`))
    return async () => {
      await crowd.end('SIGINT')
      if (!crowd.said.stdout) throw new Error(`The crowd gave no report: ${crowd.said.stderr}`)
      return JSON.parse(crowd.said.stdout)
    }
  }

  /** Holds the order, the lap counts and every lap's time on each host against the lone node's. */
  async compare(hosts: readonly Host[]): Promise<number> {
    const nodes = hosts.map(({ place, address }) => ({
      name: place,
      url: `http://${place === 'front' ? '127.0.0.1' : address}:8080`,
    }))
    const { failures, laps } = await judge(this.#lone, nodes, [], false)
    if (failures.length > 0) throw new Error(failures.join('\n'))
    return laps
  }

  finish(): Promise<void> {
    return this.#timekeeper.finish()
  }
}
