/** Listens to a feed for a moment, and folds it apart from the log: no viewer sees any of it. */

import { setTimeout as sleep } from 'node:timers/promises'
import { pino } from 'pino'
import type { FeedHealth } from '../../feeds/feed-watch.js'
import { Intake, type IntakeSettings } from '../../feeds/intake.js'
import { type Overrides, stamper } from '../../live/stamp.js'
import type { TestedFeeds } from '../../site/tested-feeds.js'
import { advance, emptySnapshot } from '../../timing/changes/fold.js'
import type { Reading } from '../../timing/model/reading.js'
import type { Session } from '../../timing/model/snapshot.js'

export interface Trial {
  readonly health: FeedHealth
  readonly session: Session
}

const LONGEST_MS = 8000
/** A feed sends its table in pieces, so the first reading is not all that it has to say. */
const AFTER_FIRST_WORD_MS = 1200

export async function tryFeed(
  settings: Omit<IntakeSettings, 'logger'> & Overrides,
  tested: TestedFeeds,
): Promise<Trial> {
  const stamp = stamper(settings)
  let snapshot = emptySnapshot()
  const write = (reading: Reading, at: number): void => {
    snapshot = advance(snapshot, stamp(reading, at, snapshot.session), at)
  }
  const intake = new Intake(
    { ...settings, takeOver: feed => tested.take(feed, settings), logger: pino({ level: 'silent' }) },
    { write, heard: () => {}, flushed: async () => {} },
  )
  const health = (): FeedHealth => intake.health()[0] as FeedHealth
  const hasAnswered = ({ lastHeardAt, rejected, state }: FeedHealth): boolean =>
    lastHeardAt !== null || rejected > 0 || state === 'failing'
  await intake.start()
  try {
    const deadline = performance.now() + LONGEST_MS - AFTER_FIRST_WORD_MS
    while (!hasAnswered(health()) && performance.now() < deadline) await sleep(50)
    await sleep(AFTER_FIRST_WORD_MS)
    return { health: health(), session: snapshot.session }
  } finally {
    const { name } = health()
    const reader = intake.readerOf(name)
    await intake.stop()
    tested.keep(name, settings, reader)
  }
}
