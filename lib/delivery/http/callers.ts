/** Who sent a request, and by what way. Only this machine and the proxies that the operator names may speak for another. */
import { lookup } from 'node:dns/promises'
import type { IncomingMessage } from 'node:http'
import { type BlockList, isIP } from 'node:net'
import type { Context } from 'koa'
import { LRUCache } from 'lru-cache'
import { allowList, isIn } from '../../feeds/transports/listen.js'

export interface Access {
  readonly trustProxy: readonly string[]
  readonly plainDesk: readonly string[]
  readonly metricsFrom: readonly string[]
}

export interface Caller {
  readonly address: string
  /** On the machine that the node runs on. */
  readonly local: boolean
  /** A password is safe on the way from there: by HTTPS, within this machine, or on a network named as closed. */
  readonly maySignIn: boolean
  readonly mayReadMetrics: boolean
}

const HOST_NAME = /^(?=.*[a-z])[\w-]+(\.[\w-]+)*$/i
const LOOPBACK = allowList([])
/** A container's address changes when it is replaced. */
const LOOK_UP_EVERY_MS = 5000

/** Addresses, ranges and host names. */
export class Hosts {
  readonly #ranges: BlockList
  readonly #names: readonly string[]
  readonly #found: LRUCache<string, string[]> = new LRUCache({
    max: 1000,
    ttl: LOOK_UP_EVERY_MS,
    fetchMethod: async name => (await lookup(name, { all: true }).catch(() => [])).map(({ address }) => address),
  })

  constructor(entries: readonly string[]) {
    this.#names = entries.filter(entry => HOST_NAME.test(entry))
    this.#ranges = allowList(entries.filter(entry => !HOST_NAME.test(entry)))
  }

  async has(address: string): Promise<boolean> {
    if (isIn(this.#ranges, address)) return true
    return (await Promise.all(this.#names.map(name => this.#found.fetch(name)))).flat().includes(address)
  }
}

/** Without the port that some proxies add, or the IPv6 dress of an IPv4 address. */
function bare(address: string): string {
  const host = isIP(address) ? address : address.replace(/:\d+$/, '').replace(/^\[|\]$/g, '')
  return host.replace(/^::ffff:(?=\d+\.)/i, '')
}

function listIn(header: string | string[] | undefined): string[] {
  return `${header ?? ''}`.split(/[,\s]+/).filter(Boolean)
}

export class Callers {
  readonly #proxies: Hosts
  readonly #closedNetworks: Hosts
  readonly #scrapers: Hosts

  constructor({ trustProxy, plainDesk, metricsFrom }: Access) {
    this.#proxies = new Hosts(trustProxy)
    this.#closedNetworks = new Hosts(plainDesk)
    this.#scrapers = new Hosts(metricsFrom)
  }

  async of({ socket, headers }: Pick<IncomingMessage, 'socket' | 'headers'>): Promise<Caller> {
    const isLocal = (host: string): boolean => isIn(LOOPBACK, host) || host === bare(socket.localAddress ?? '-')
    const isProxy = async (host: string): Promise<boolean> => isLocal(host) || this.#proxies.has(host)
    let address = bare(socket.remoteAddress ?? '')
    const https = /^https$/i.test(listIn(headers['x-forwarded-proto'])[0] ?? '') && (await isProxy(address))
    // Each proxy adds whom it heard at the end. What stands before the first stranger is that stranger's own word.
    for (const earlier of listIn(headers['x-forwarded-for']).reverse()) {
      if (!(await isProxy(address))) break
      address = bare(earlier)
    }
    const local = isLocal(address)
    return {
      address,
      local,
      maySignIn: local || https || (await this.#closedNetworks.has(address)),
      mayReadMetrics: local || (await this.#scrapers.has(address)),
    }
  }
}

declare module 'koa' {
  interface DefaultContext {
    callers: Callers
  }
}

export function callerOf(context: Context): Promise<Caller> {
  return context.callers.of(context.req)
}
