/** What a career comes to: by season and class, at each circuit, in consistency, and against a rival. */

import { grouped } from '../../base/grouped.js'
import { median } from '../../timing/analysis/stops.js'
import { sessionDate } from '../../timing/model/track-time.js'
import type { Circuit, CircuitScene } from '../circuits/index.js'
import { hasStarted, isContest } from '../history/index.js'
import { type Career, isStart, type Outing, tallyOf } from '../register/index.js'

export function yearOf({ summary }: Outing): string {
  return sessionDate(summary.info).slice(0, 4)
}

/** How far a clean lap of theirs usually lies from their usual one, in a race. */
function spreadOf(outings: readonly Outing[]): number | null {
  const spread = median(outings.flatMap(({ drive }) => drive.spreadMs ?? []))
  return spread === null ? null : Math.round(spread)
}

export type Season = Career['tally'] & { year: number; class: string | null; spreadMs: number | null }

export interface Progress {
  readonly circuit: Circuit | undefined
  /** The circuit's, or where no circuit is known, the event's. */
  readonly name: string | null
  readonly best: Outing
  /** Their best of each meeting, oldest first. */
  readonly bests: readonly Outing[]
}

export interface Figures {
  /** Each newest first. */
  readonly years: ReadonlyMap<string, readonly Outing[]>
  readonly seasons: readonly Season[]
  readonly progress: readonly Progress[]
  readonly spreadMs: number | null
}

function quickest(outings: readonly Outing[]): Outing {
  return outings.reduce((best, each) => ((each.drive.bestMs ?? 0) < (best.drive.bestMs ?? 0) ? each : best))
}

function progressOf({ outings }: Career, circuits: CircuitScene['circuits']): Progress[] {
  const timed = outings.filter(({ drive }) => drive.bestMs !== null)
  // Laps at two meetings that name no circuit cannot be compared.
  const places = grouped(timed, ({ summary: { info } }) => circuits.named(info.track) ?? info.meeting)
  const progress = [...places].map(([place, own]) => {
    const circuit = typeof place === 'object' && place !== null ? place : undefined
    const best = quickest(own)
    const bests = [...grouped(own, ({ summary }) => summary.info.meeting).values()].map(quickest)
    return { circuit, name: circuit?.name ?? best.summary.info.event, best, bests }
  })
  const lastAt = ({ bests }: Progress): number => bests.at(-1)?.summary.info.startedAt ?? 0
  return progress.sort((a, b) => lastAt(b) - lastAt(a))
}

const worked: WeakMap<Career['outings'], { circuits: unknown; figures: Figures }> = new WeakMap()

export function figuresOf(career: Career, circuits: CircuitScene['circuits']): Figures {
  const known = worked.get(career.outings)
  if (known?.circuits === circuits) return known.figures
  const years = grouped(career.outings.toReversed(), yearOf)
  const seasons = [...years].flatMap(([year, own]) =>
    [...grouped(own.filter(isStart), ({ line }) => line.class)].map(([name, starts]) => ({
      ...{ year: Number(year), class: name, ...tallyOf(starts), spreadMs: spreadOf(starts) },
    })),
  )
  const spreadMs = spreadOf(career.outings.filter(isStart))
  const figures = { years, seasons, progress: progressOf(career, circuits), spreadMs }
  worked.set(career.outings, { circuits, figures })
  return figures
}

export interface Duel {
  readonly own: Outing
  readonly rival: Outing
  readonly ahead: boolean
}

/** Each qualifying and race in which both ran in one class, in two cars, and one at least was classified. Newest first. */
export function duelsOf(career: Career, other: Career): Duel[] {
  const theirs = new Map(other.outings.map(outing => [outing.summary, outing]))
  return career.outings.toReversed().flatMap(own => {
    const rival = theirs.get(own.summary)
    if (!rival || rival.line === own.line || rival.line.class !== own.line.class) return []
    if (own.part || !isContest(own.summary.info) || !hasStarted(own.line) || !hasStarted(rival.line)) return []
    const [ours, others] = [own, rival].map(({ line }) => line.position ?? Number.POSITIVE_INFINITY) as [number, number]
    return ours === others ? [] : { own, rival, ahead: ours < others }
  })
}

export function scoreOf(duels: readonly Duel[], kind: 'race' | 'qualifying'): { ahead: number; behind: number } {
  const own = duels.filter(duel => duel.own.summary.info.kind === kind)
  const ahead = own.filter(duel => duel.ahead).length
  return { ahead, behind: own.length - ahead }
}
