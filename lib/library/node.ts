import { Command } from 'commander'
import type { ConfigSection, ConfigValue } from '../cli/flags/config-file.js'
import { settingsIn } from '../cli/flags/settings.js'
import type { NodeSettings } from '../site/plan.js'

type Setting = string | number | boolean | undefined | readonly Setting[] | { readonly [key: string]: Setting }

/** The keys of a config file. Only the commonest are spelt out here. */
export interface NodeOptions {
  /** 0 takes a free one. */
  readonly port?: number
  readonly host?: string
  /** The folder for the log, the archive and the recordings. */
  readonly data?: string
  readonly feed?: string | readonly string[]
  /** What `POST /ingest` asks for. */
  readonly token?: string
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent'
  readonly [setting: string]: Setting
}

export interface LivetimingNode {
  /** Such as `http://127.0.0.1:8080`. */
  readonly url: string
  /** Resolves once the port, the feeds and the data folder are free. The process goes on. */
  stop(): Promise<void>
}

/** As text, so that each flag's own rule reads it. An empty one is a setting left out. */
function written(setting: Setting): ConfigValue {
  if (Array.isArray(setting)) return setting.map(written)
  if (typeof setting !== 'object' || setting === null) return String(setting ?? '')
  return Object.fromEntries(Object.entries(setting).map(([key, inner]) => [key, written(inner)]))
}

/** Runs a node in this process, as `livetiming serve` does in its own. */
export async function startNode({ channels, ...options }: NodeOptions = {}): Promise<LivetimingNode> {
  // A program that only reads recordings need not load the server.
  const [{ addNodeFlags }, { openNode }] = await Promise.all([
    import('../cli/flags/node-settings.js'),
    import('../cli/node.js'),
  ])
  const command = addNodeFlags(new Command())
  const settings: NodeSettings = {
    ...command.opts<NodeSettings>(),
    drain: 0,
    ...settingsIn(written(options) as ConfigSection, command.options, 'startNode'),
    ...(channels !== undefined && { channels: { path: 'startNode', sections: written(channels) } }),
  }
  const { url, stop } = await openNode(settings)
  return { url, stop: () => stop(settings.drain) }
}
