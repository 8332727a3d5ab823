import { X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createSecureContext, type SecureContext } from 'node:tls'
import { Command, InvalidArgumentError } from 'commander'
import { rest } from '../../feeds/transports/back-off.js'
import { Crowd, type Habits, MIXES, type Mix } from '../../rehearsal/crowd/crowd.js'
import { Http2Connection } from '../../rehearsal/crowd/http2.js'
import { choiceFlag, numberBetween, wholeBetween } from '../flags/values.js'

interface LoadSettings extends Required<Habits> {
  readonly clients: number
  readonly seconds: number
  readonly mix: Mix
  readonly seed: number
  readonly http2?: boolean
  readonly ca?: string
  readonly output: 'table' | 'json'
}

interface Spread {
  readonly p50: number | null
  readonly p99: number | null
}

interface LoadReport {
  readonly clients: number
  readonly polling: number
  readonly seconds: number
  readonly updates: number
  readonly pulls: number
  readonly reconnects: number
  readonly arrivals: number
  readonly reloads: number
  readonly reads: number
  readonly delayMs: Spread
  /** `notices` where the node did not list its changes, so that those it never announced are left out. */
  readonly delayFrom: 'changes' | 'notices'
  readonly entryMs: Spread
  readonly bytesPerViewer: number
  readonly caughtUpMs: number | null
  readonly errors: number
  readonly causes: Readonly<Record<string, number>>
}

function share(text: string): number {
  if (text.trim().endsWith('%')) return numberBetween(0, 100)(text.replace('%', '')) / 100
  if (Number(text) > 1) throw new InvalidArgumentError(`Write the share as ${text}% or as a fraction, such as 0.2.`)
  return numberBetween(0, 1)(text)
}

function pageAt(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text)
  throw new InvalidArgumentError('Give the address of a live page, such as http://127.0.0.1:8080/.')
}

function inMs(ms: number | null): string {
  return ms === null ? 'none' : `${ms} ms`
}

function printSpread({ p50, p99 }: Spread): string {
  return `p50 ${inMs(p50)}, p99 ${inMs(p99)}`
}

function trustIn(file: string): SecureContext {
  try {
    const ca = readFileSync(file, 'utf8')
    // A context takes any text without complaint, and then trusts nobody.
    new X509Certificate(ca)
    return createSecureContext({ ca })
  } catch (error) {
    throw new Error(`--ca needs a file of certificates in PEM form, and ${file} is none: ${(error as Error).message}`)
  }
}

function printReport(report: LoadReport): string {
  const lines = [
    ['Viewers', `${report.clients} for ${report.seconds} s, ${report.polling} of them without a stream at the end`],
    ['Updates shown', `${report.updates}, with ${report.pulls} pulls and ${report.reconnects} reconnects`],
    ['Page loads', `${report.arrivals} newcomers and ${report.reloads} reloads`],
    ['Other reads', `${report.reads}, by programs and by browsers without script`],
    ['Delay to the rows', printSpread(report.delayMs)],
    ...(report.delayFrom === 'changes'
      ? []
      : [['', 'at least: the node did not list the changes between its notices']]),
    ['Time to get in', printSpread(report.entryMs)],
    ['Bytes a viewer', `${report.bytesPerViewer} over the whole run`],
    ['All caught up in', inMs(report.caughtUpMs)],
    ['Errors', `${report.errors}`],
    ...Object.entries(report.causes).map(([cause, count]) => ['', `${count} × ${cause}`]),
  ]
  return lines.map(([label = '', value]) => `${label.padEnd(19)}${value}\n`).join('')
}

/** A line that rewrites itself on a terminal, and one every few seconds in a log. */
function showProgress({ viewers, tally }: Crowd): () => void {
  const { stderr } = process
  const began = Date.now()
  const timer = setInterval(
    () => {
      const seconds = Math.round((Date.now() - began) / 1000)
      const line = `${seconds} s: ${viewers.length} viewers, ${tally.updates} updates, p99 ${inMs(tally.delays.percentileMs(99))}, ${tally.errorCount} errors`
      stderr.write(stderr.isTTY ? `\r${line}\u001b[K` : `${line}\n`)
    },
    stderr.isTTY ? 500 : 5000,
  )
  return () => {
    clearInterval(timer)
    if (stderr.isTTY) stderr.write('\r\u001b[K')
  }
}

async function rehearse(crowd: Crowd, settings: LoadSettings): Promise<LoadReport> {
  const { tally, viewers } = crowd
  const enough = new AbortController()
  process.once('SIGINT', () => enough.abort())
  await crowd.gather(settings.clients, settings, enough.signal)
  const began = Date.now()
  await rest(settings.seconds * 1000, enough.signal)
  const seconds = Math.round((Date.now() - began) / 1000)
  await crowd.settle()
  const { updates, pulls, reconnects, arrivals, reloads, reads, bytes, delays } = tally
  const watched = {
    clients: viewers.length,
    polling: crowd.polling,
    seconds,
    updates,
    pulls,
    reconnects,
    arrivals,
    reloads,
    reads,
    delayMs: { p50: delays.percentileMs(50), p99: delays.percentileMs(99) },
    delayFrom: delays.listed ? ('changes' as const) : ('notices' as const),
    entryMs: { p50: tally.entryMs(50), p99: tally.entryMs(99) },
    bytesPerViewer: Math.round(bytes / viewers.length),
  }
  const caughtUpMs = await crowd.verify()
  return { ...watched, caughtUpMs, errors: tally.errorCount, causes: Object.fromEntries(tally.errors) }
}

async function load(url: URL, settings: LoadSettings): Promise<void> {
  if (settings.slow + settings.stalled + settings.reconnecting > 1.000_001)
    throw new Error('--slow, --stalled and --reconnecting add up to more than the whole crowd.')
  const { http2, ca } = settings
  if ((http2 || ca) && url.protocol !== 'https:')
    throw new Error(`${http2 ? '--http2' : '--ca'} needs an https:// address.`)
  const protocol = http2 ? Http2Connection : undefined
  const crowd = new Crowd({ url, protocol, trust: ca ? trustIn(ca) : createSecureContext() }, settings)
  const endProgress = showProgress(crowd)
  const report = await rehearse(crowd, settings).finally(() => {
    endProgress()
    crowd.close()
  })
  process.stdout.write(settings.output === 'json' ? `${JSON.stringify(report, null, 2)}\n` : printReport(report))
  if (report.errors > 0) throw new Error(`The crowd met errors: ${Object.keys(report.causes).join('; ')}.`)
}

export function loadCommand(): Command {
  return new Command('load')
    .description('rehearse a crowd against your own server')
    .argument('<url>', 'a live page', pageAt)
    .option('--clients <n>', 'how many viewers', wholeBetween(1, 100_000), 100)
    .option(
      '--seconds <s>',
      'how long they watch once all have joined; Ctrl-C ends it early',
      numberBetween(0, 86_400),
      30,
    )
    .addOption(
      choiceFlag(
        '--mix <crowd>',
        'all on that page, or the pages, languages, classes and delays of a race day',
        MIXES,
      ).default('alike'),
    )
    .option('--seed <n>', 'the same seed gives the same mix', wholeBetween(0, 2 ** 31 - 1), 1)
    .option('--http2', 'speak HTTP/2, over one connection a viewer')
    .option('--ca <file>', 'trust this certificate authority, in PEM form, in place of the usual ones')
    .option('--slow <share>', 'viewers who take two seconds over each update, as 0.2 or 20%', share, 0)
    .option('--stalled <share>', 'viewers who read nothing until the end', share, 0)
    .option('--reconnecting <share>', 'viewers who lose their stream every few seconds', share, 0)
    .addOption(choiceFlag('--output <form>', 'what to print', ['table', 'json']).default('table'))
    .addHelpText(
      'after',
      '\nExample:\n  livetiming load http://127.0.0.1:8080/ --clients 3200 --seconds 60 --mix race-day',
    )
    .action(load)
}
