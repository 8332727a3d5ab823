/** The flags of a node, and of each of its channels. */

import { type Command, InvalidArgumentError, Option } from 'commander'
import { columnChoice } from '../../features/table/layout.js'
import type { ChannelPlan, NodeSettings } from '../../site/plan.js'
import { furtherPlan } from '../../site/plan.js'
import { DEFAULT_CHANNEL } from '../../site/settings.js'
import { accessFlags } from './access.js'
import { accountsFlag } from './accounts.js'
import { clusterFlags } from './cluster.js'
import type { ConfigSection } from './config-file.js'
import { type ConfigValue, isSection } from './config-file.js'
import { crowdFlags } from './crowd.js'
import { circuitFlag, pitLossFlag } from './map.js'
import { seasonFlag } from './season.js'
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

function partEntries(text: string): number[] {
  const entries = text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map(wholeBetween(1, 5000))
  if (entries.every((count, part) => count < (entries[part - 1] ?? Number.POSITIVE_INFINITY))) return entries
  throw new InvalidArgumentError(`"${text}" does not get fewer from part to part. Write it like 22,16,10.`)
}

export function columnsFlag(): Option {
  return new Option(
    '--columns <kind=list>',
    'the columns of a kind of session, such as race=position,name,gap; may repeat',
  )
    .default([], 'by kind')
    .argParser((text, earlier: string[]) => {
      try {
        columnChoice([text])
      } catch (error) {
        throw new InvalidArgumentError((error as Error).message)
      }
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
      "the share of the winner's laps that a car needs to be classified; 0 classifies every starter",
    ).argParser(wholeBetween(0, 100)),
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

/** The default channel first. */
export function channelPlans(settings: NodeSettings): [ChannelPlan, ...ChannelPlan[]] {
  const { path, sections } = settings.channels ?? { path: '', sections: {} }
  if (!isSection(sections as ConfigValue))
    throw new Error(`${path}, channels: write each channel as "NAME:" with its settings below it.`)
  const further = Object.entries(sections as ConfigSection).map(([name, section]) => {
    const place = `${path}, channel ${name}`
    if (name.toLowerCase() === DEFAULT_CHANNEL)
      throw new Error(`${place}: the default channel's settings go at the top of the file.`)
    if (section !== '' && !isSection(section))
      throw new Error(`${place}: write its settings below it, such as "feed: tcp://HOST:PORT".`)
    return { ...furtherPlan(settings, name), ...settingsIn(section || {}, channelFlags(), place) }
  })
  return [{ ...settings, name: DEFAULT_CHANNEL, base: '', folder: settings.data }, ...further]
}
