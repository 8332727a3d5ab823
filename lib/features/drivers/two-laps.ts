/** A driver's best laps of two sessions, side by side by sector. */

import { printSector, printTime } from '../../delivery/render/printing.js'
import { printDuration } from '../../timing/model/duration.js'
import { series } from '../../timing/model/series.js'
import type { Session } from '../../timing/model/snapshot.js'
import type { HistoryScene } from '../history/index.js'
import { lapsDrivenBy } from '../history/index.js'
import type { Outing } from '../register/index.js'

type Time = number | null | undefined

function sectorsOf({ line, drive }: Outing, session: Session | undefined): readonly Time[] {
  const row = session?.rows.find(({ key }) => key === line.key)
  const laps = session && row ? lapsDrivenBy(session, row, drive.name) : []
  return laps.find(({ ms, deleted }) => ms === drive.bestMs && !deleted)?.sectors ?? []
}

export function twoLaps(
  [first, second]: readonly [Outing, Outing],
  open: (id: string) => Session | undefined,
  { t }: HistoryScene,
): object[] {
  const [ours, theirs] = [first, second].map(outing => sectorsOf(outing, open(outing.summary.info.id))) as [
    Time[],
    Time[],
  ]
  const row = (name: string, a: Time, b: Time, print: (ms: Time) => string): object => ({
    name,
    times: [a, b].map(ms => ({ text: print(ms), best: !!a && !!b && a !== b && ms === Math.min(a, b) })),
    gap: a && b ? `${b > a ? '+' : ''}${printDuration(b - a)}` : '',
  })
  const sectors = series(Math.max(ours.length, theirs.length), index =>
    row(t('Sector {n}', { n: index + 1 }), ours[index], theirs[index], printSector),
  )
  return [...sectors, row(t('Lap'), first.drive.bestMs, second.drive.bestMs, printTime)]
}
