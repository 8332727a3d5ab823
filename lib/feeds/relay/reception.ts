/** A node's side of a relay. It keeps nothing: how far each relay has come is in the log, so any node can go on. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { z } from 'zod'
import { NewerFormat } from '../../base/stored-format.js'
import { excessInJson } from '../extent.js'
import type { FeedWatch } from '../feed-watch.js'
import type { Target } from '../inlet.js'
import { LIMITS } from '../limits.js'
import { wholeOf } from '../transports/whole-body.js'
import { BATCH, BATCH_BYTES, type Batch } from './batch.js'
import { READING } from './reading-schema.js'
import { restoreReading } from './stored/convert.js'
import { BATCH_FORMAT } from './stored/format.js'

function faultIn({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.')}: ${issue?.message}`
}

export async function batchIn(body: AsyncIterable<Uint8Array>, watch: FeedWatch): Promise<Batch> {
  const content = await wholeOf(body, BATCH_BYTES)
  watch.bytes += content.length
  const text = content.toString()
  const excess = excessInJson(text, LIMITS.jsonValues)
  if (excess) throw new Error(excess.cause)
  const json: { version?: unknown } | null = JSON.parse(text)
  const { version } = json ?? {}
  if (typeof version === 'number' && version > BATCH_FORMAT.version) {
    throw new NewerFormat(
      `the relay speaks version ${version}, and this node version ${BATCH_FORMAT.version}. Upgrade the node`,
    )
  }
  const batch = BATCH.safeParse(typeof version === 'number' ? BATCH_FORMAT.upgrade(json, version, 'it') : json)
  if (!batch.success) throw new Error(`it is no relay's batch (${faultIn(batch.error)})`)
  return batch.data
}

/** A bad reading is skipped, not refused: the relay would only send it again for ever. */
export async function enter({ relay, alive, readings }: Batch, target: Target, watch: FeedWatch): Promise<void> {
  if (alive) {
    watch.lastHeardAt = Date.now()
    target.heard(watch.lastHeardAt)
  }
  for (const { sequence, at, reading } of readings) {
    const checked = READING.safeParse(reading)
    if (checked.success)
      target.write(restoreReading(checked.data), Math.min(at, Date.now()), { source: relay, position: sequence })
    else watch.rejects({ place: `relayed reading ${sequence}`, cause: faultIn(checked.error) })
    await nextTurn()
  }
}
