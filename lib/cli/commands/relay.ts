import { once } from 'node:events'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { pino } from 'pino'
import { STOP_SIGNALS } from '../../base/windows.js'
import { type Relay, type RelaySettings, startRelay } from '../../feeds/relay/relay.js'
import type { Kind } from '../../timing/model/reading.js'
import { encodingFlag, formatFlag, kindFlag, repeated, wholeBetween } from '../flags/values.js'
import { openInBrowser, openWithPage } from '../relay-page/open.js'
import type { StationOptions } from '../relay-page/station.js'
import { RelayDisplay, unblockedOutput } from '../terminal/relay-display.js'

interface RelayFlags {
  readonly feed: readonly string[]
  readonly to: readonly string[]
  readonly token: readonly string[]
  readonly allow: readonly string[]
  readonly data: string
  readonly poll: number
  readonly spoolLimit: number
  readonly format?: string
  readonly encoding?: string
  readonly kind?: Kind
  readonly page?: boolean
  readonly open?: boolean
}

function nodesIn({ to, token }: RelayFlags): RelaySettings['nodes'] {
  if (to.length === 0) throw new Error('--to <url> is required. See livetiming relay --help.')
  return to.map((address, index) => {
    const own = token.length === to.length ? token[index] : token.length === 1 ? token[0] : undefined
    if (own === undefined) throw new Error('Give one --token for all the nodes, or one for each --to, in their order.')
    // Anything else would be refused as a header, in a message that quotes it.
    if (!/^[ -~]+$/.test(own)) throw new Error('A token may hold only letters, digits and ASCII punctuation.')
    return { address, token: own }
  })
}

function byFlags(flags: RelayFlags, options: StationOptions): Promise<Relay> {
  const { feed: feeds, format, encoding, kind, allow } = flags
  if (feeds.length === 0) throw new Error('--feed <url> is required. See livetiming relay --help.')
  const recordTo = join(flags.data, 'recordings')
  return startRelay({ ...options, feeds, format, encoding, kind, allow, nodes: nodesIn(flags), recordTo })
}

async function byPage(flags: RelayFlags, options: StationOptions): Promise<Relay | undefined> {
  const { address, relay } = await openWithPage(options)
  const state = relay ? 'The relay runs until you close this window.' : 'The relay is running already.'
  options.logger.info(`${state} Its page is at ${address}`)
  if (flags.open) await openInBrowser(address)
  return relay
}

async function relay(flags: RelayFlags): Promise<void> {
  const display = new RelayDisplay(process.stdout, unblockedOutput())
  const running = await (flags.page ? byPage : byFlags)(flags, {
    folder: flags.data,
    pollMs: flags.poll,
    spoolBytes: flags.spoolLimit * 1e6,
    logger: pino({}, { write: line => display.say(JSON.parse(line).msg) }),
  })
  if (!running) return
  const redraw = setInterval(() => display.show(running.status()), 500)
  await Promise.race(STOP_SIGNALS.map(signal => once(process, signal)))
  clearInterval(redraw)
  await running.stop()
}

export function relayCommand(): Command {
  return new Command('relay')
    .description('run beside the timekeeper, and forward a live feed to one or more nodes')
    .option(
      '--feed <url>',
      'HOST:PORT to connect to, listen://HOST:PORT, an http(s):// address or a file; may repeat',
      repeated,
      [],
    )
    .option('--to <url>', "a node's /ingest; may repeat", repeated, [])
    .option('--token <token>', 'one for all the nodes, or one for each --to', repeated, [])
    .option('--data <dir>', 'where the spool and the recordings are kept', 'relay-data')
    .option('--spool-limit <mb>', 'past this, the oldest readings are dropped', wholeBetween(1, 1_000_000), 1000)
    .option('--allow <address>', 'an address or range that may connect to listen://; may repeat', repeated, [])
    .option('--poll <ms>', 'how often to look at a file or an address', wholeBetween(20, 3_600_000), 500)
    .addOption(formatFlag())
    .addOption(encodingFlag())
    .addOption(kindFlag())
    .addOption(
      new Option('--page', "take the feed and the node from the relay's own page, on this machine").conflicts([
        'feed',
        'to',
        'token',
        'allow',
        'format',
        'encoding',
        'kind',
      ]),
    )
    .option('--open', 'with --page, show it in the browser')
    .addHelpText(
      'after',
      `
Examples:
  livetiming relay --page --open
  livetiming relay --feed tcp://127.0.0.1:50000 --to https://timing.example.org/ingest --token SECRET`,
    )
    .action(relay)
}
