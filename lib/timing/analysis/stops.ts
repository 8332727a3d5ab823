/** A car's stops, and what each cost. */
import type { Lap, Session } from '../model/snapshot.js'
import { lapsOf } from './laps.js'

export interface Stop {
  /** The in-lap. */
  readonly lap: number
  /** The time in the pit lane, where the feed gives it. */
  readonly pitMs: number | null
  /** Known only under a green flag, once the out-lap is done. */
  readonly lossMs: number | null
  /** Neither the feed nor the operator has said so: only the lap times do. */
  readonly inferred: boolean
}

const LAPS_FOR_PACE = 5

export function median(values: readonly number[]): number | null {
  return new Float64Array(values).sort()[(values.length - 1) >> 1] ?? null
}

export function atRacingSpeed(lap: Lap | undefined): lap is Lap & { readonly ms: number } {
  return lap !== undefined && lap.ms !== null && lap.lap > 1 && !lap.neutralised && !lap.implausible
}

/** What each stop at racing speed cost, by its in-lap. The pit lane straddles the line, so a stop shows in two laps. */
export function lossesIn(laps: readonly Lap[]): Map<number, number> {
  const losses = new Map<number, number>()
  const clean: number[] = []
  laps.forEach((lap, index) => {
    const outLap = laps[index + 1]
    if (!atRacingSpeed(lap) || laps[index - 1]?.pitted) return
    if (!lap.pitted) clean.push(lap.ms)
    else if (lap.stop && atRacingSpeed(outLap) && !outLap.pitted) {
      const pace = median(clean.slice(-LAPS_FOR_PACE))
      if (pace !== null && lap.ms + outLap.ms > 2 * pace) losses.set(lap.lap, lap.ms + outLap.ms - 2 * pace)
    }
  })
  return losses
}

export function stopsIn(laps: readonly Lap[]): Stop[] {
  const losses = lossesIn(laps)
  return laps
    .filter(lap => lap.stop)
    .map(({ lap, pitMs, inferred }) => ({ lap, pitMs, lossMs: losses.get(lap) ?? null, inferred }))
}

/** The feed's stops or else the inferred ones, under the operator's rulings. */
export function stopsOf(session: Session, key: string): Stop[] {
  return stopsIn(lapsOf(session, key))
}

/** One or two may be a drive-through or a repair. */
const LEAST_STOPS = 3

/** What a stop under green usually costs, from the losses of one class's stops. */
export function usualLoss(losses: readonly number[]): number | null {
  return losses.length >= LEAST_STOPS ? median(losses) : null
}
