/** A recording, as readings that are dated by its own clock. */
import { stat } from 'node:fs/promises'
import { chooseFormat } from './formats.js'
import { arrivalsOf } from './recordings/arrivals.js'
import { type Outcome, Playback, type RecordingOptions } from './recordings/playback.js'

/** Some feeds name the date only now and then. So many outcomes wait for it, to be dated backwards from there. */
const AWAITING_A_DATE = 5000

/** `at` is an instant, and never goes back. */
export type Recorded = { readonly at: number } & Outcome

function instantOf(wallMs: number, stated: number | undefined, { offsetAt = () => 0 }: RecordingOptions): number {
  // Asked twice, since summer time may begin between the time on the wall and the instant that it stands for.
  return wallMs - (stated ?? offsetAt(wallMs - offsetAt(wallMs) * 60_000)) * 60_000
}

export async function* readRecording(path: string, options: RecordingOptions = {}): AsyncGenerator<Recorded> {
  const waiting: { readonly elapsedMs: number; readonly outcome: Outcome }[] = []
  let read = false
  let utcOffsetMinutes: number | undefined
  let start: number | undefined
  const tell = (outcome: Outcome): void => {
    waiting.push({ elapsedMs: playback.clock.elapsedMs, outcome })
    if (!('reading' in outcome)) return
    read = true
    utcOffsetMinutes ??= outcome.reading.session?.utcOffsetMinutes
  }
  const playback: Playback = new Playback(path, await chooseFormat(options.format), options.kind, tell, options)
  const { clock } = playback

  async function* dated(): AsyncGenerator<Recorded> {
    if (start === undefined) {
      if (clock.start === undefined) options.undated?.()
      const savedAt = options.date ? Date.parse(`${options.date}T12:00Z`) : Math.floor((await stat(path)).mtimeMs)
      start = clock.start ?? clock.startGiven(savedAt)
      if (clock.onTheWall) start = instantOf(start, utcOffsetMinutes, options)
    }
    for (const { elapsedMs, outcome } of waiting.splice(0)) yield { at: Math.round(start + elapsedMs), ...outcome }
  }

  for await (const arrival of arrivalsOf(path, rejection => playback.reject(rejection), options.encoding)) {
    playback.take(arrival)
    if ((read && (start ?? clock.start) !== undefined) || waiting.length > AWAITING_A_DATE) yield* dated()
  }
  playback.finish()
  yield* dated()
}
