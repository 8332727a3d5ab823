import { isIP } from 'node:net'
import type { RedisOptions } from 'ioredis'

export interface RedisAddress {
  /** Without its passwords: fit for a log or a message. */
  readonly label: string
  readonly options: RedisOptions
}

const FORM = /^(rediss?)(\+sentinel)?:\/\/(?:(?:([^:]*):)?(.*)@)?([^/?@]+)\/?([^?@]*)(?:\?(.*))?$/i

/** The address is never quoted back, since a password may stand anywhere in a wrong one. */
const WRONG_FORM =
  '--redis takes redis://[USER:PASSWORD@]HOST[:PORT][/DB] or redis+sentinel://[USER:PASSWORD@]HOST[:PORT],HOST[:PORT]/NAME[/DB], with rediss for TLS.'

export function parseRedisAddress(url: string): RedisAddress {
  try {
    return parse(url)
  } catch {
    throw new Error(WRONG_FORM)
  }
}

function parse(url: string): RedisAddress {
  const [, scheme, sentinel = '', user, password, hosts = '', path = '', query] = FORM.exec(url) ?? []
  const segments = path.split('/').filter(Boolean)
  const name = sentinel ? segments.shift() : undefined
  const servers = hosts.split(',').map(host => server(host, sentinel ? 26379 : 6379))
  const db = Number(segments.shift() ?? 0)
  if (!Number.isInteger(db) || db < 0 || segments.length > 0 || (sentinel ? !name : servers.length > 1))
    throw new Error()
  // Node sends no server name unless told. With sentinels one setting serves several hosts, so none can be given.
  const servername = sentinel ? undefined : servers.map(({ host }) => host).find(host => !isIP(host))
  const tls = scheme?.toLowerCase() === 'rediss' ? { ...(servername && { servername }) } : undefined
  const sentinelPassword = new URLSearchParams(query).get('sentinelPassword') ?? undefined
  const place = sentinel
    ? { sentinels: servers, name, sentinelPassword, sentinelTLS: tls, enableTLSForSentinelMode: Boolean(tls) }
    : servers[0]
  return {
    label: `Redis at ${hosts}${name ? ` (${name})` : ''}`,
    options: {
      ...place,
      db,
      tls,
      username: user && decodeURIComponent(user),
      password: password && decodeURIComponent(password),
    },
  }
}

function server(text: string, defaultPort: number): { host: string; port: number } {
  const { hostname, port } = new URL(`redis://${text}`)
  if (!hostname) throw new Error()
  return { host: hostname.replace(/^\[|\]$/g, ''), port: port ? Number(port) : defaultPort }
}
