import { readRecording } from '../feeds/recording.js'
import type { RecordingOptions } from '../feeds/recordings/playback.js'
import { endsSession } from '../live/archivist.js'
import { type Overrides, stamper, zoneOffsets } from '../live/stamp.js'
import { advance, emptySnapshot } from '../timing/changes/fold.js'
import type { Snapshot } from '../timing/model/snapshot.js'

const REJECTIONS_SHOWN = 10

/** The snapshot at the end of each session of a recording. What had to be skipped is named on standard error. */
export async function* sessionEnds(
  path: string,
  settings: Overrides & Pick<RecordingOptions, 'format' | 'encoding' | 'date' | 'undated'>,
): AsyncGenerator<Snapshot> {
  const stamp = stamper(settings)
  let snapshot = emptySnapshot()
  let skipped = 0
  const { format, encoding, kind, timezone, date, undated } = settings
  const offsetAt = timezone ? zoneOffsets(timezone) : undefined
  const noted = (note: string): void => void process.stderr.write(`${path}: ${note}\n`)
  for await (const recorded of readRecording(path, { format, encoding, kind, offsetAt, noted, date, undated })) {
    if ('reading' in recorded) {
      const before = snapshot
      snapshot = advance(before, stamp(recorded.reading, recorded.at, before.session), recorded.at)
      if (endsSession(before, snapshot)) yield before
    } else if (++skipped <= REJECTIONS_SHOWN) {
      process.stderr.write(`${path}, ${recorded.rejection.place}: ${recorded.rejection.cause}\n`)
    }
  }
  if (skipped > REJECTIONS_SHOWN) process.stderr.write(`${path}: ${skipped - REJECTIONS_SHOWN} more were skipped.\n`)
  yield snapshot
}
