/** What a stop costs. The map, the pit wall and the strategy page all take it from here. */
import { raceOf } from '../timing/analysis/car-race.js'
import { usualLoss } from '../timing/analysis/stops.js'
import type { Row, Session } from '../timing/model/snapshot.js'

export interface PitLoss {
  readonly ms: number
  readonly source: 'setting' | 'learnt'
}

const learnt: WeakMap<readonly Row[], Map<string | null, number | null>> = new WeakMap()

function learn(session: Session, name: string | null): number | null {
  const keys = new Set(session.rows.filter(row => row.class === name).map(row => row.key))
  const losses: number[] = []
  // A long race has thousands of stops, and flatMap takes many times as long over them.
  for (const car of session.cars.filter(({ key }) => keys.has(key))) {
    for (const { stop } of raceOf(session, car).stints) if (stop?.lossMs) losses.push(stop.lossMs)
  }
  return usualLoss(losses)
}

/** In a race: the operator's figure, or else what the class's own stops under green have cost. */
export function pitLossOf(session: Session, className: string | null, settingMs: number | undefined): PitLoss | null {
  if (session.info.kind !== 'race') return null
  if (settingMs !== undefined) return { ms: settingMs, source: 'setting' }
  const byClass = learnt.get(session.rows) ?? new Map<string | null, number | null>()
  learnt.set(session.rows, byClass)
  if (!byClass.has(className)) byClass.set(className, learn(session, className))
  const ms = byClass.get(className)
  return ms ? { ms, source: 'learnt' } : null
}
