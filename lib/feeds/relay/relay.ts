/** Runs beside the timekeeper: reads the feeds as a node would, spools the readings, and has them carried to each node. */
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { isDamaged, setAside } from '../../store/lmdb/damage.js'
import type { FeedHealth } from '../feed-watch.js'
import { Intake, type IntakeSettings } from '../intake.js'
import { withoutSecrets, withScheme } from '../transports/address.js'
import { rest } from '../transports/back-off.js'
import { Courier, type CourierStatus, ingestUrl } from './courier.js'
import { Spool } from './spool.js'
import { SPOOL_FORMAT } from './stored/format.js'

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

/** Two relays on one PC, for two timekeepers, must not send each other's readings. */
function spoolName(feeds: readonly string[]): string {
  return `spool-${createHash('sha256').update(feeds.map(withScheme).map(withoutSecrets).sort().join()).digest('hex').slice(0, 12)}`
}

export async function startRelay(settings: RelaySettings): Promise<Relay> {
  const nodes = settings.nodes.map(({ address, token }) => ({ url: ingestUrl(address), token }))
  const folder = join(settings.folder, spoolName(settings.feeds))
  if (await isDamaged(folder, 'spool', SPOOL_FORMAT.version)) {
    const aside = await setAside(folder)
    settings.logger.error(`The spool was damaged, and is set aside as ${aside}. What it had not yet sent is lost.`)
  }
  const spool = new Spool(folder, settings.spoolBytes, settings.logger)
  const intake = new Intake(settings, spool)
  await intake.start()
  const stopping = new AbortController()
  const { signal } = stopping
  const couriers = nodes.map(({ url, token }) => new Courier(spool, url, token))

  async function keepTrimming(): Promise<void> {
    while (!signal.aborted) {
      await spool.trim(Math.min(...couriers.map(courier => courier.progress.acknowledged)), Date.now())
      await rest(TRIM_EVERY_MS, signal)
    }
  }

  const running = Promise.all([keepTrimming(), ...couriers.map(courier => courier.run(signal))])
  return {
    status: () => ({
      feeds: intake.health().slice(0, settings.feeds.length),
      nodes: couriers.map(courier => courier.status()),
    }),
    async stop(): Promise<void> {
      await intake.stop()
      stopping.abort()
      await running
      await spool.close()
    },
  }
}
