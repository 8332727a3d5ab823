/** `npm run bench`. docs/contributor/performance.md explains it. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { numberBetween, wholeBetween } from '../lib/cli/flags/values.js'
import { backtestFigures } from './backtest.js'
import { crossingsFor } from './crossings.js'
import { crowdFigures, noticeFigures } from './delivery.js'
import { enduranceFigures } from './endurance.js'
import { isMet, printFigure, type Scale } from './figure.js'
import { historyFigures } from './history.js'
import { intakeFigures } from './intake.js'
import { nchanFigures } from './nchan.js'
import { overloadFigures } from './overload.js'
import { pitWallFigures } from './pit-wall.js'
import { dataFigures } from './race-day/data.js'
import { growthFigures, htmlFigures, mixFigures, UNDER } from './race-day/mix.js'
import { reloadFigures } from './race-day/reloads.js'
import { FRONTS } from './race-day/track.js'
import { CROWD_CORE } from './rig/server.js'
import { stolenSeconds } from './rig/usage.js'

const PARTS = {
  mix: mixFigures,
  growth: growthFigures,
  html: htmlFigures,
  reloads: reloadFigures,
  nchan: nchanFigures,
  data: dataFigures,
  crowd: crowdFigures,
  notices: noticeFigures,
  intake: intakeFigures,
  overload: overloadFigures,
  endurance: enduranceFigures,
  backtest: backtestFigures,
  'pit-wall': pitWallFigures,
  history: historyFigures,
}

type Flags = Omit<Scale, 'keep'> & { readonly keep?: string; readonly only?: readonly string[] }

function folderForThisRun(): string {
  const folder = mkdtempSync(join(tmpdir(), 'livetiming-races-'))
  process.on('exit', () => rmSync(folder, { recursive: true }))
  return folder
}

async function run(recording: string | undefined, flags: Flags): Promise<void> {
  const scale = { ...flags, keep: flags.keep ?? folderForThisRun() }
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', `${CROWD_CORE}`, `${process.pid}`])
  const { source, cars, documents } = await crossingsFor(recording)
  process.stdout.write(
    `${cpus()[0]?.model}, Node ${process.version}. ${source}: ${documents.length} crossings of ${cars} cars.\n`,
  )
  let missed = 0
  for (const [name, part] of Object.entries(PARTS)) {
    if (flags.only && !flags.only.includes(name)) continue
    process.stdout.write('\n')
    const [began, stolen] = [performance.now(), stolenSeconds()]
    for await (const figure of part(documents, scale)) {
      process.stdout.write(printFigure(figure))
      if (!isMet(figure)) missed++
    }
    const share = (stolenSeconds() - stolen) / ((performance.now() - began) / 1000)
    process.stdout.write(`Meanwhile the host took ${Math.round(share * 100)}% of a core for others.\n`)
  }
  process.stdout.write(`\n${missed} missed\n`)
}

await new Command('npm run bench --')
  .description('measure the product and its baselines, on Linux with two cores, nginx, Nchan and Chromium')
  .argument('[recording]', 'of a race')
  .addOption(new Option('--only <part...>', 'some parts alone').choices(Object.keys(PARTS)))
  .option('--viewers <n>', 'the size of the crowd', wholeBetween(1, 20_000), 3200)
  .option('--updates <n>', 'how many updates each design is measured over', wholeBetween(1, 1000), 20)
  .option(
    '--races <recording...>',
    'whole races with stops, for the backtest; the first is the long race of the mix and the pit wall',
  )
  .option('--hours <n>', 'the length of the endurance race', numberBetween(0.1, 48), 24)
  .option('--sprint <recording>', "a short race with a fast feed, for the mix and a phone's data")
  .option('--season <folder>', 'a tree of meetings in CSV, for the record across seasons')
  .option('--seconds <s>', 'how long each mix, and the reloads, are measured', wholeBetween(1, 600), 20)
  .option('--phone-seconds <s>', "how long a phone's data is measured", wholeBetween(1, 600), 120)
  .addOption(new Option('--under <race...>', 'the races under the mix').choices(UNDER).default(UNDER))
  .addOption(new Option('--fronts <front...>', 'what the mix meets first').choices(FRONTS).default(FRONTS))
  .option('--keep <dir>', 'keep the races that are under way here, for the next run')
  .option('--profile', "print where the node's time went under each mix")
  .action(run)
  .parseAsync()
  .catch((error: Error) => {
    process.stderr.write(`${error.message}\n`)
    process.exit(1)
  })
