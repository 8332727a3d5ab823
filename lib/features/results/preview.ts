/** What a link to a result shows before it is followed. */

import { printGap, printResult, sessionTitle } from '../../delivery/render/printing.js'
import type { Translate } from '../../delivery/render/words.js'
import type { Picture } from '../../delivery/sheet/picture.js'
import { crewNames } from '../../timing/analysis/crew.js'
import type { Session } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'

const PODIUM = 3

export function resultPicture({ info, rows }: Session, t: Translate): Picture {
  const placed = rows.filter(row => (info.rankedByClass ? classPlaceOf(row) === 1 : placeOf(row) !== null))
  const lines = placed.map((row, index) => {
    const own = printResult(
      info.kind === 'race' ? row.totalMs : row.totalMs && !row.laps ? row.totalMs : row.bestLap.ms,
      info.sport,
    )
    const who = [
      info.rankedByClass ? row.class : `${placeOf(row)}.`,
      row.number && `#${row.number}`,
      crewNames(row).join(' / '),
    ]
    return [
      who.filter(Boolean).join(' '),
      (index > 0 && !info.rankedByClass && printGap(row.gap, t, info.sport)) || own,
    ] as const
  })
  return {
    title: sessionTitle(info, t),
    about: [info.event ?? info.track, sessionDate(info)].filter(Boolean).join(' · '),
    lines,
  }
}

export function resultPreview(session: Session, t: Translate): string {
  return resultPicture(session, t)
    .lines.slice(0, PODIUM)
    .map(line => line.join(' ').trim())
    .join(' · ')
}
