import { Command, InvalidArgumentError, Option } from 'commander'
import { readRecording } from '../feeds/recording.js'
import { schemeOf } from '../feeds/transports/address.js'
import { recordedChunks, xmlChunks } from '../rehearsal/replay/chunks.js'
import { withProgress } from '../rehearsal/replay/progress.js'
import { sendChunks, type TimedChunk } from '../rehearsal/replay/send.js'
import { KINDS, type Kind } from '../timing/reading.js'

interface ReplayFlags {
  readonly to: string
  readonly speed?: number
  readonly interval?: number
  readonly as?: 'xml'
  readonly token?: string
  readonly format?: string
  readonly kind?: Kind
}

function speed(text: string): number {
  if (Number(text) > 0) return Number(text)
  throw new InvalidArgumentError('Give a number above 0, such as 10.')
}

function milliseconds(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give whole milliseconds, or 0 for flat out.')
}

async function replay(path: string, flags: ReplayFlags): Promise<void> {
  const pace = { speed: flags.speed, intervalMs: flags.interval }
  const chunks = (): AsyncIterable<TimedChunk> =>
    flags.as === 'xml' ? xmlChunks(readRecording(path, flags)) : recordedChunks(path, flags)
  const watched = process.stderr.isTTY
  if (watched && schemeOf(flags.to) === 'listen') process.stderr.write(`Waiting for a node at ${flags.to}\n`)
  await sendChunks(watched ? withProgress(chunks, pace, process.stderr) : chunks(), {
    ...pace,
    to: flags.to,
    token: flags.token,
  })
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('send a recording to a node, as the timekeeper did')
    .argument('<recording>', 'a file or a folder, gzipped or not')
    .requiredOption('--to <url>', 'tcp://HOST:PORT, http://HOST:PORT/ingest, or listen://HOST:PORT to wait for a node')
    .option('--speed <factor>', 'so many times as fast as it was recorded (default: 1)', speed)
    .addOption(
      new Option('--interval <ms>', 'a fixed wait between updates; 0 is flat out')
        .argParser(milliseconds)
        .conflicts('speed'),
    )
    .addOption(new Option('--as <format>', 'send it as whole classifications in our own XML').choices(['xml']))
    .option('--token <token>', "the node's token for /ingest")
    .option('--format <name>', "the recording's format, or a mapping file (default: by its first bytes)")
    .addOption(new Option('--kind <kind>', 'the kind of session, for --as xml').choices(KINDS))
    .addHelpText(
      'after',
      `
Example:
  livetiming serve --feed listen://127.0.0.1:50000
  livetiming replay race.txt --to tcp://127.0.0.1:50000 --speed 10`,
    )
    .action(replay)
}
