/** Starts and stops a node: its channels, and the web server before them. */

import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { destination, type Logger, pino } from 'pino'
import { removeDrafts } from '../base/drafts.js'
import { Callers } from '../delivery/http/callers.js'
import { FastLane } from '../delivery/http/fast-lane.js'
import { Metrics } from '../delivery/http/metrics.js'
import { nodeRoutes } from '../delivery/http/node-routes.js'
import { listen, webServer } from '../delivery/http/server.js'
import { StreamLimit } from '../delivery/http/stream-limit.js'
import { Warmer } from '../delivery/http/warming.js'
import { Auth } from '../desk/auth/auth.js'
import { Invitation } from '../desk/auth/invitation.js'
import { parseRedisAddress } from '../store/log/redis-address.js'
import { RECORDS_FOLDER } from '../store/records/records.js'
import type { Feature } from './feature.js'
import type { OpenSite } from './open-site.js'
import type { ChannelPlan } from './plan.js'
import { recordsAt } from './records.js'
import { removeScratch, SCRATCH_FOLDER } from './scratch.js'
import { Sites } from './sites.js'

export interface RunningNode {
  readonly url: string
  readonly logger: Logger
  /** The default channel first. */
  readonly sites: readonly [OpenSite, ...OpenSite[]]
  /** While there is no account, `print` is given the link that makes the first, and a new one when that is due. */
  invite(print: (link: string) => void): Promise<void>
  /** Turns unready, sends its viewers elsewhere, goes on answering for so long, and closes everything. */
  stop(drainSeconds: number): Promise<void>
}

/** The log goes to standard error, and losing it, to a full disk say, must not end the race. */
function openLogger(level: string): Logger {
  const stream = destination({ fd: 2, maxLength: 1024 * 1024 }).on('error', () => {})
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: label => ({ level: label }) },
    },
    stream,
  )
}

function urlOf({ address, family, port }: AddressInfo): string {
  const host = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : family === 'IPv6' ? `[${address}]` : address
  return `http://${host}:${port}`
}

/** `plans` has the default channel first, whose settings are the node's too. */
export async function openChannels(
  plans: readonly [ChannelPlan, ...ChannelPlan[]],
  features: readonly Feature[],
): Promise<RunningNode> {
  const [settings] = plans
  const logger = openLogger(settings.logLevel)
  const lane = new FastLane()
  removeDrafts(settings.data)
  removeDrafts(join(settings.data, RECORDS_FOLDER))
  await removeScratch(join(settings.data, SCRATCH_FOLDER))
  const redis = settings.redis ? parseRedisAddress(settings.redis) : undefined
  const records = await recordsAt(settings, { redis, warn: line => logger.warn(line) })
  const auth = new Auth(records, logger)
  const streamLimit = new StreamLimit(settings.maxStreams)
  const metrics = new Metrics(lane, streamLimit)
  const warmers = settings.warm.map(front => new Warmer(front, logger))
  let channels: Sites | undefined
  let server: Server | undefined
  const close = async (): Promise<void> => {
    server?.close()
    await channels?.close()
    records.close()
    server?.closeAllConnections()
  }

  try {
    channels = new Sites(plans, { features, lane, auth, streamLimit, metrics, warmers, records }, logger)
    await channels.openAll()
    const sites = channels.open as [OpenSite, ...OpenSite[]]

    let stopped: Promise<void> | undefined
    const whyUnready = (): string | undefined => {
      if (stopped) return 'This node is shutting down.'
      return sites.every(({ channel }) => channel.ready) ? undefined : 'This node is still catching up with the log.'
    }
    const routers = [nodeRoutes(whyUnready, metrics), channels.routes]
    server = webServer(routers, new Callers(settings), lane, metrics, sites[0].cache.site, logger, sites)
    await listen(server, settings.host, settings.port)
    await channels.start()
    const url = urlOf(server.address() as AddressInfo)
    const invite = async (print: (link: string) => void): Promise<void> => {
      auth.invitation = new Invitation(path => print(url + path), records)
      // A damaged accounts file is logged, and closes the desk but not the live table.
      await auth.hasAccounts().catch(() => {})
    }

    const drain = async (seconds: number): Promise<void> => {
      const returnSeconds = streamLimit.close()
      for (const { streams } of sites) streams.dismiss(returnSeconds)
      await sleep(seconds * 1000)
      await close()
    }
    const stop = (drainSeconds: number): Promise<void> => (stopped ??= drain(drainSeconds))
    return { url, logger, sites, invite, stop }
  } catch (error) {
    await close()
    throw error
  }
}
