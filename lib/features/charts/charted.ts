/** Which laps a race's charts hold. */
import { lapsOf } from '../../timing/analysis/laps.js'
import type { Lap, Row, Session } from '../../timing/model/snapshot.js'
import { MOST_POINTS } from './line-chart.js'

export interface Charted {
  readonly row: Row
  readonly laps: readonly Lap[]
  /** Where its line ends. */
  readonly place: number
}

/**
 * In a chart that has to be thinned, one car's lap cannot be seen. So while the race runs, such a chart is `held` as it
 * stood when the first of its cars last crossed the line, and is drawn and sent once a lap, not at every crossing.
 */
export function chartedOf(
  session: Session,
  rows: readonly Row[],
  lapsShown: number,
): { cars: Charted[]; held: boolean } {
  const cars = rows.map(row => ({ row, laps: lapsOf(session, row.key), place: row.position }))
  const most = Math.max(0, ...cars.map(({ laps }) => laps.length))
  const crossings = cars.flatMap(({ laps }) => laps[most - 1]?.at ?? [])
  const thinned = Math.min(most, lapsShown) * cars.length > MOST_POINTS
  if (!thinned || crossings.length === 0 || session.info.status !== 'live') return { cars, held: false }
  const at = Math.min(...crossings)
  const then = cars.map(({ row, laps: all }) => {
    const laps = all.slice(0, all.findLastIndex(lap => lap.at === null || lap.at <= at) + 1)
    return { row, laps, place: laps.at(-1)?.position ?? row.position }
  })
  return { cars: then.sort((a, b) => a.place - b.place || a.row.key.localeCompare(b.row.key, 'en')), held: true }
}

/** Changes with whatever a chart shows of these laps, and costs far less than drawing them. */
export function digestOf(laps: readonly Lap[]): number {
  let digest = laps.length
  const take = (value: number | null): void => {
    digest = (Math.imul(digest, 16_777_619) + (value ?? -1)) | 0
  }
  for (const { position, gapMs, stop, neutralised } of laps) {
    take(position)
    take(gapMs)
    take((stop ? 2 : 0) + (neutralised ? 1 : 0))
  }
  return digest
}
