import { randomUUID } from 'node:crypto'
import { Command } from 'commander'
import type { Logger } from 'pino'
import { STOP_SIGNALS } from '../../base/windows.js'
import { rest } from '../../feeds/transports/back-off.js'
import type { Channel } from '../../live/channel.js'
import { commentOn } from '../../rehearsal/commentary.js'
import { demoSeason, laterRound, previousRace } from '../../rehearsal/demo-season.js'
import { sendChunks } from '../../rehearsal/replay/send.js'
import { simulatedChunks } from '../../rehearsal/replay/simulated.js'
import type { NodeSettings } from '../../site/plan.js'
import { withMeeting } from '../../store/archive/unfiled.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { addNodeFlags } from '../flags/node-settings.js'
import { addSimulationFlags, type SimulationFlags } from '../flags/simulation.js'
import { numberBetween } from '../flags/values.js'
import { startNode } from '../node.js'

interface DemoSettings extends NodeSettings, SimulationFlags {
  readonly pause: number
}

function commentate(channel: Channel, logger: Logger): void {
  let before = channel.newest.session
  channel.subscribe(({ session }) => {
    const posting = commentOn(before, session)
    before = session
    if (!posting) return
    const action = { ...posting, id: randomUUID(), author: 'Demo', session: session.info.id }
    channel.act(action).catch((error: Error) => logger.debug(`The demo's post was refused: ${error.message}`))
  })
}

async function demo(settings: DemoSettings): Promise<void> {
  const startedAt = Date.now()
  const token = settings.token ?? randomUUID()
  const season = settings.season ?? { season: demoSeason(settings.seed, startedAt), doubts: [] }
  const timezone = settings.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone
  const previous = previousRace(settings.seed, startedAt)
  const { url, logger, sites } = await startNode({ ...settings, token, season, timezone })
  const { archive, channel } = sites[0].opened
  commentate(channel, logger)
  await archive.add(withMeeting(previous, sessionDate(previous.info)), 0)
  const stopping = new AbortController()
  for (const name of STOP_SIGNALS) process.once(name, () => stopping.abort())
  const { signal } = stopping
  const programme = settings.weekend ? 'weekend' : 'race'
  for (let index = 0; !signal.aborted; index++) {
    // With keys of its own, a restart is a new session and not the old one going backwards.
    const round = simulatedChunks({
      ...laterRound(index, settings.seed),
      programme,
      laps: settings.laps,
      gps: true,
      key: `${startedAt}-${index}`,
    })
    await sendChunks(round, { to: `${url}/ingest`, token, speed: settings.speed, signal })
    await rest(settings.pause * 1000, signal)
  }
}

export function demoCommand(): Command {
  return addSimulationFlags(addNodeFlags(new Command('demo')))
    .description('run a node with a simulated race pushed into it')
    .option(
      '--pause <seconds>',
      'how long a result stays up before the next round, at any speed',
      numberBetween(0, 86_400),
      60,
    )
    .addHelpText('after', '\nExample:\n  livetiming demo --weekend --speed 10')
    .action(demo)
}
