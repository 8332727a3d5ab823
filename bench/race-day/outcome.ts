/** One crowd at one race: what it costs, and what it meets. */
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Crowd, type CrowdOptions } from '../../lib/rehearsal/crowd/crowd.js'
import { LONGEST_DELAY_SECONDS } from '../../lib/rehearsal/crowd/mix.js'
import type { Scale } from '../figure.js'
import { startProfile } from '../rig/profile.js'
import { sparePort } from '../rig/programs.js'
import { memoryBytes, watchCores } from '../rig/usage.js'
import type { Race } from './races.js'
import { atTrack, type Front } from './track.js'

/** CPU is in percent of a core. */
export interface Outcome {
  readonly node: number
  readonly nginx: number
  readonly crowd: number
  readonly p50Ms: number
  readonly p99Ms: number
  readonly updatesAMinute: number
  readonly megabitsASecond: number
  /** Until the last of the whole crowd had its page and its stream. */
  readonly arrivalSeconds: number
  readonly megabytes: number
  readonly errors: number
  readonly remarks: string
}

/** For those who came last to catch up. */
const SETTLING_MS = 3000
const PROFILED_MS = 12_000

async function profileOf(pid: number, inspectorPort: number): Promise<string> {
  const end = await startProfile(inspectorPort)
  await sleep(PROFILED_MS)
  return end(join(tmpdir(), `livetiming-${pid}.cpuprofile`))
}

function remarksOn({ tally: { delays, errors } }: Crowd, byView: string): string {
  const lines = [
    `p50/p99 by page: ${byView}`,
    ...(delays.listed ? [] : ['The node did not list its changes, so the delays may be longer.']),
    ...[...errors].map(([cause, count]) => `${count} × ${cause}`),
  ]
  return lines.map(line => `    ${line}\n`).join('')
}

export async function outcomeOf(race: Race, front: Front, options: CrowdOptions, scale: Scale): Promise<Outcome> {
  const { viewers, seconds, profile } = scale
  const mixed = options.mix === 'race-day'
  const inspectorPort = profile && mixed ? await sparePort() : undefined
  return atTrack({ race, front, inspectorPort }, async ({ site, node, nginx }) => {
    const crowd = new Crowd(site, options)
    const { tally } = crowd
    const delayMs = (percentile: number, view?: string): number =>
      tally.delays.percentileMs(percentile, view) ?? Number.NaN
    const began = performance.now()
    await crowd.gather(viewers)
    await Promise.all(crowd.viewers.map(viewer => viewer.entered))
    const arrivalSeconds = (performance.now() - began) / 1000
    // Until then, delayed viewers are shown a stretch of the race that nobody watched live.
    await sleep(SETTLING_MS + (mixed ? LONGEST_DELAY_SECONDS * 1000 : 0))
    await crowd.settle()
    tally.delays.reset()
    const [updatesBefore, bytesBefore] = [tally.updates, tally.bytes]
    const percents = watchCores({ node, nginx, crowd: process })
    await sleep(seconds * 1000)
    const cpu = percents()
    const updatesAMinute = (((tally.updates - updatesBefore) / viewers) * 60) / seconds
    const megabitsASecond = ((tally.bytes - bytesBefore) * 8) / 1e6 / seconds
    await crowd.settle()
    const [p50Ms, p99Ms] = [delayMs(50), delayMs(99)]
    const byView = tally.delays.views.map(view => `${view} ${delayMs(50, view)}/${delayMs(99, view)}`).join(', ')
    const megabytes = memoryBytes(node, 'VmHWM') / 1e6
    // Afterwards, since profiling costs time and memory too.
    const hotSpots = inspectorPort ? await profileOf(node.pid, inspectorPort) : ''
    await crowd.verify()
    crowd.close()
    const remarks = remarksOn(crowd, byView) + hotSpots
    const errors = tally.errorCount
    return { ...cpu, megabytes, p50Ms, p99Ms, updatesAMinute, megabitsASecond, arrivalSeconds, errors, remarks }
  })
}
