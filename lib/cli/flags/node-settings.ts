/** The flags of a node, and of each of its channels. */

import { join } from 'node:path'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { SeasonFile } from '../../feeds/season/season-file.js'
import { CHANNEL_NAME, DEFAULT_CHANNEL } from '../../meeting/settings.js'
import { KINDS, type Kind } from '../../timing/model/reading.js'
import type { MapSettings } from '../../views/map/data.js'
import { type ColumnChoice, readColumnNames } from '../../views/table/layout.js'
import type { Access } from '../../web/callers.js'
import { seasonFlag } from '../wiring/season.js'
import { accessFlags } from './access.js'
import { accountsFlag } from './accounts.js'
import { clusterFlags, type Role } from './cluster.js'
import { type ConfigValue, isSection } from './config-file.js'
import { type CrowdSettings, crowdFlags } from './crowd.js'
import { circuitFlag, pitLossFlag } from './map.js'
import { settingsIn } from './settings.js'
import {
  choiceFlag,
  encodingFlag,
  formatFlag,
  kindFlag,
  numberBetween,
  repeated,
  timezoneFlag,
  wholeBetween,
} from './values.js'

export interface ChannelSettings extends MapSettings {
  readonly feed: readonly string[]
  readonly token?: string
  readonly format?: string
  readonly encoding?: string
  readonly kind?: Kind
  readonly allow: readonly string[]
  readonly poll: number
  readonly silence: number
  readonly event?: string
  readonly timezone?: string
  readonly classifiedPercent?: number
  readonly qualifying?: readonly number[]
  readonly columns: readonly string[]
  readonly season?: SeasonFile
  /** In megabytes. */
  readonly recordLimit: number
  readonly archiveLimit: number
}

export interface NodeSettings extends ChannelSettings, CrowdSettings, Access {
  readonly port: number
  readonly host: string
  readonly data: string
  readonly accounts?: string
  readonly feedFolder?: string
  readonly config?: readonly string[]
  readonly logLevel: string
  readonly redis?: string
  readonly role: Role
  readonly amqp?: string
  readonly channels?: { readonly path: string; readonly sections: ConfigValue }
}

export interface ChannelPlan extends NodeSettings {
  /** `default` for the channel at `/`. */
  readonly name: string
  readonly base: string
  readonly folder: string
}

/** A further channel takes every other setting from the default one. */
const NOT_INHERITED: Partial<ChannelSettings> = {
  feed: [],
  token: undefined,
  format: undefined,
  encoding: undefined,
  kind: undefined,
  season: undefined,
}

function partEntries(text: string): number[] {
  const entries = text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map(wholeBetween(1, 5000))
  if (entries.every((count, part) => count < (entries[part - 1] ?? Number.POSITIVE_INFINITY))) return entries
  throw new InvalidArgumentError(`"${text}" does not get fewer from part to part. Write it like 22,16,10.`)
}

/** `race=position,name` sets one kind's columns, and a bare list those of every kind. */
export function columnChoice(settings: readonly string[]): ColumnChoice {
  const bare = settings.filter(setting => !setting.includes('=')).join(',')
  const choices = [
    ...(bare ? KINDS.map(kind => `${kind}=${bare}`) : []),
    ...settings.filter(setting => setting.includes('=')),
  ]
  return Object.fromEntries(
    choices.map(choice => {
      const [asked = '', list = ''] = choice.split('=')
      const kind = KINDS.find(known => known === asked.toLowerCase().replace(/\W/g, ''))
      if (!kind) throw new InvalidArgumentError(`"${asked}" is not one of ${KINDS.join(', ')}.`)
      try {
        return [kind, readColumnNames(list)]
      } catch (error) {
        throw new InvalidArgumentError(`"${list}" is not ${(error as Error).message}.`)
      }
    }),
  )
}

export function columnsFlag(): Option {
  return new Option(
    '--columns <kind=list>',
    'the columns of a kind of session, such as race=position,name,gap; may repeat',
  )
    .default([], 'by kind')
    .argParser((text, earlier: string[]) => {
      columnChoice([text])
      return repeated(text, earlier)
    })
}

function channelFlags(): Option[] {
  return [
    new Option('--feed <url>', 'HOST:PORT to connect to, listen://HOST:PORT, or a URL or file to poll; may repeat')
      .argParser(repeated)
      .default([], 'none'),
    new Option('--token <token>', 'the bearer token that POST /ingest asks for'),
    formatFlag(),
    encodingFlag(),
    kindFlag(),
    new Option('--allow <address>', 'an address or range that may connect to a listen:// feed; may repeat')
      .argParser(repeated)
      .default([], 'loopback'),
    new Option('--poll <ms>', 'how often a URL or file is read').argParser(wholeBetween(20, 3_600_000)).default(500),
    new Option('--silence <seconds>', 'how long a running session may go unheard before pages say so')
      .argParser(numberBetween(0.1, 86_400))
      .default(5),
    new Option('--event <name>', "the event to list the sessions under, in place of the feed's"),
    timezoneFlag(),
    new Option(
      '--classified-percent <n>',
      "the share of the winner's laps that a car needs to be classified",
    ).argParser(wholeBetween(1, 100)),
    new Option('--qualifying <cars>', 'how many cars start each knock-out part, such as 22,16,10').argParser(
      partEntries,
    ),
    columnsFlag(),
    new Option(
      '--archive-limit <mb>',
      'the disk space for the archive, past which the oldest sessions go; 0 is no limit',
    )
      .argParser(numberBetween(0, 10_000_000))
      .default(0),
    circuitFlag(),
    pitLossFlag(),
    seasonFlag(),
    new Option('--record-limit <mb>', 'the disk space for recordings of the raw feed; 0 records nothing')
      .argParser(wholeBetween(0, 10_000_000))
      .default(2000),
  ]
}

export function dataFlag(): Option {
  return new Option('--data <dir>', 'the folder for the log, the archive and the recordings').default('data')
}

export function addNodeFlags(command: Command): Command {
  const port = wholeBetween(0, 65_535)
  const flags = [
    new Option('--port <n>', 'the HTTP port; 0 takes a free one')
      .argParser(port)
      .default(Number(process.env.PORT || 8080), 'PORT, or 8080'),
    new Option('--host <host>', 'the address to listen on').default('127.0.0.1'),
    dataFlag(),
    accountsFlag(),
    ...accessFlags(),
    new Option('--feed-folder <dir>', 'the one folder in which a feed that is set at the desk may read files'),
    ...channelFlags(),
    ...crowdFlags(),
    ...clusterFlags(),
    choiceFlag('--log-level <level>', 'how much is logged', ['debug', 'info', 'warn', 'error', 'silent']).default(
      'info',
    ),
  ]
  for (const flag of flags) command.addOption(flag)
  return command
}

export function channelFolder(data: string, name: string = DEFAULT_CHANNEL): string {
  if (!CHANNEL_NAME.test(name)) throw new Error(`"${name}" cannot name a channel. Use letters, digits and hyphens.`)
  return name === DEFAULT_CHANNEL ? data : join(data, 'channels', name.toLowerCase())
}

/** Each setting that the desk offers is empty unless a flag, a variable or the config file gives it. */
export function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined
}

export function furtherPlan(settings: NodeSettings, name: string): ChannelPlan {
  return { ...settings, ...NOT_INHERITED, name, base: `/channels/${name}`, folder: channelFolder(settings.data, name) }
}

/** The default channel first. */
export function channelPlans(settings: NodeSettings): [ChannelPlan, ...ChannelPlan[]] {
  const { path, sections } = settings.channels ?? { path: '', sections: {} }
  if (!isSection(sections))
    throw new Error(`${path}, channels: write each channel as "NAME:" with its settings below it.`)
  const further = Object.entries(sections).map(([name, section]) => {
    const place = `${path}, channel ${name}`
    if (name.toLowerCase() === DEFAULT_CHANNEL)
      throw new Error(`${place}: the default channel's settings go at the top of the file.`)
    if (section !== '' && !isSection(section))
      throw new Error(`${place}: write its settings below it, such as "feed: tcp://HOST:PORT".`)
    return { ...furtherPlan(settings, name), ...settingsIn(section || {}, channelFlags(), place) }
  })
  return [{ ...settings, name: DEFAULT_CHANNEL, base: '', folder: settings.data }, ...further]
}
