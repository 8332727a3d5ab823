/** The product or a baseline, with an HTTP port and a feed port. */
import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { projectFile } from '../../lib/base/project-files.js'
import { type Program, Programs, sparePort } from './programs.js'

const SERVER_CORE = 0
export const CROWD_CORE = 1

export type Design = 'livetiming' | 'old' | 'broadcast' | 'sockets' | 'saxes'

export interface Server {
  readonly program: Program
  readonly port: number
  readonly url: URL
  readonly feedUrl: string
  connectFeed(): Promise<Socket>
}

/** Node's flags for late-clock.ts. */
export function lateClock(behindMs: number, speed = 1): string[] {
  return ['--import', new URL(`late-clock.js?behind=${behindMs}&speed=${speed}`, import.meta.url).href]
}

export async function startServer(
  programs: Programs,
  design: Design,
  flags: readonly string[] = [],
  nodeFlags: readonly string[] = [],
): Promise<Server> {
  const [port, feedPort] = [await sparePort(), await sparePort()]
  const own = ['--port', `${port}`, '--feed', `listen://127.0.0.1:${feedPort}`, '--data', programs.folder('data')]
  const program =
    design === 'livetiming'
      ? programs.start(process.execPath, [
          ...nodeFlags,
          projectFile('bin/livetiming.js'),
          'serve',
          ...own,
          '--silence',
          '3600',
          ...flags,
        ])
      : programs.start(process.execPath, [projectFile(`dist/bench/baselines/${design}.js`), `${port}`, `${feedPort}`])
  await program.until(design, () => program.said.stdout)
  return {
    program,
    port,
    url: new URL(`http://127.0.0.1:${port}/`),
    feedUrl: `tcp://127.0.0.1:${feedPort}`,
    async connectFeed(): Promise<Socket> {
      const socket = connect({ port: feedPort, host: '127.0.0.1', noDelay: true })
      await once(socket, 'connect')
      return socket.on('error', () => {}).resume()
    },
  }
}

/** Resolves once the server has dealt with all of them, which it shows by hanging up. */
export async function sendAll(server: Server, documents: readonly Buffer[]): Promise<void> {
  const feed = await server.connectFeed()
  await once(feed.end(Buffer.concat(documents)), 'close')
}

export async function onServerCore<Result>(trial: (programs: Programs) => Promise<Result>): Promise<Result> {
  const programs = new Programs(SERVER_CORE)
  return trial(programs).finally(() => programs.close())
}
