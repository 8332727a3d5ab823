/** Turns a channel's settings into its log, its fold and its feeds. */
import { join } from 'node:path'
import type { Logger } from 'pino'
import { Intake } from '../feeds/intake.js'
import { Channel } from '../live/channel.js'
import { openEmbeddedLog } from '../log/embedded.js'
import type { ChannelPlan } from './node-settings.js'

export interface OpenChannel {
  readonly channel: Channel
  readonly intake: Intake
  /** Opens the feeds. */
  start(): Promise<void>
  close(): Promise<void>
}

export async function openChannel(plan: ChannelPlan, logger: Logger): Promise<OpenChannel> {
  const { feed, format, kind, allow, poll, timezone, folder, recordLimit } = plan
  const log = await openEmbeddedLog(join(folder, 'log'))
  const channel = await Channel.open({
    log,
    logger,
    silenceMs: plan.silence * 1000,
    kind,
    timezone,
    partEntries: plan.qualifying,
  })
  const recording = recordLimit > 0 && { recordTo: join(folder, 'recordings'), recordBytes: recordLimit * 1e6 }
  const intake = new Intake({ feeds: feed, format, kind, allow, pollMs: poll, logger, ...recording }, channel)
  return {
    channel,
    intake,
    start: () => intake.start(),
    close: async (): Promise<void> => {
      await intake.stop()
      await channel.close()
    },
  }
}
