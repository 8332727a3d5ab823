/** Runs beside the timekeeper: reads the feeds as a node would, spools the readings, and has them carried to each node. */
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { FeedHealth } from '../feed-watch.js'
import { Intake, type IntakeSettings } from '../intake.js'
import { withoutSecrets, withScheme } from '../transports/address.js'
import { rest } from '../transports/back-off.js'
import { Courier, type CourierStatus, type Destination, ingestUrl } from './courier.js'
import { Spool } from './spool/spool.js'

const TRIM_EVERY_MS = 1000

export interface RelaySettings extends IntakeSettings {
  readonly nodes: readonly { readonly address: string; readonly token: string }[]
  readonly folder: string
  readonly spoolBytes: number
}

export interface RelayStatus {
  readonly feeds: readonly FeedHealth[]
  readonly nodes: readonly CourierStatus[]
}

export interface Relay {
  status(): RelayStatus
  /** What has not been acknowledged stays in the spool for the next start. */
  stop(): Promise<void>
}

export interface Carriage {
  status(): CourierStatus[]
  stop(): Promise<void>
}

/** Two relays on one PC, for two timekeepers, must not send each other's readings. */
function spoolName(feeds: readonly string[]): string {
  return `spool-${createHash('sha256').update(feeds.map(withScheme).map(withoutSecrets).sort().join()).digest('hex').slice(0, 12)}`
}

/** Sends the spool to each node, and trims it behind the slowest. */
export function carry(spool: Spool, nodes: readonly Destination[]): Carriage {
  const stopping = new AbortController()
  const { signal } = stopping
  const couriers = nodes.map(node => new Courier(spool, node))

  async function keepTrimming(): Promise<void> {
    while (!signal.aborted) {
      await spool.trim(Math.min(...couriers.map(courier => courier.progress.acknowledged)), Date.now())
      await rest(TRIM_EVERY_MS, signal)
    }
  }

  const running = Promise.all([keepTrimming(), ...couriers.map(courier => courier.run(signal))])
  return {
    status: () => couriers.map(courier => courier.status()),
    async stop(): Promise<void> {
      stopping.abort()
      await running
    },
  }
}

export async function startRelay(settings: RelaySettings): Promise<Relay> {
  const nodes = settings.nodes.map(({ address, token }) => ({ url: ingestUrl(address), token }))
  const spool = await Spool.open(join(settings.folder, spoolName(settings.feeds)), settings.spoolBytes, settings.logger)
  const intake = new Intake(settings, spool)
  await intake.start()
  const carriage = carry(spool, nodes)
  return {
    status: () => ({ feeds: intake.health().slice(0, settings.feeds.length), nodes: carriage.status() }),
    async stop(): Promise<void> {
      await intake.stop()
      await carriage.stop()
      await spool.close()
    },
  }
}
