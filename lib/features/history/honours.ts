/** What counts as a start, a win, a podium, a pole and a fastest lap. Each is counted in class, over races. */

import { grouped } from '../../base/grouped.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import type { Past } from './history.js'
import { perPast } from './history.js'
import { type Line, placeInClass, type Summary } from './summary.js'

const PODIUM = 3

/** Practice and warm-ups decide nothing, and hold no record. */
export function isContest<Info extends Pick<SessionInfo, 'kind'>>(
  info: Info,
): info is Info & { kind: 'race' | 'qualifying' } {
  return info.kind === 'race' || info.kind === 'qualifying'
}

export function hasStarted({ state, laps, position }: Line): boolean {
  if (state === 'not-started') return false
  // Timekeepers list every entry, and few mark those that never left the paddock.
  return !!laps || position !== null || state === 'retired' || state === 'stopped' || state === 'disqualified'
}

export function isOnPodium(line: Line): boolean {
  return (placeInClass(line) ?? Number.POSITIVE_INFINITY) <= PODIUM
}

/** In each class, the lines with the least of something. Equals share it. */
function leastInClass(lines: readonly Line[], figure: (line: Line) => number | null): Line[] {
  const least = new Map<string | null, number>()
  for (const line of lines) {
    const value = figure(line)
    if (value && value < (least.get(line.class) ?? Number.POSITIVE_INFINITY)) least.set(line.class, value)
  }
  return lines.filter(line => figure(line) === least.get(line.class))
}

export function fastestIn({ info, lines }: Summary): Line[] {
  return sportOf(info).hasLaps ? leastInClass(lines, line => line.bestMs) : []
}

function isSameCar(a: Line, b: Line): boolean {
  const sharesDriver = a.crew.some(({ name }) => b.crew.some(other => other.name === name))
  return a.number === b.number && a.class === b.class && (sharesDriver || a.crew.length === 0)
}

const byMeeting: (past: Past, also: null) => ReadonlyMap<string | null, readonly Summary[]> = perPast(past =>
  grouped(past.summaries, ({ info }) => info.meeting),
)

/** First of its class on the grid. Where no grid is known, the car that came to this race from winning its qualifying. */
export function polesIn(race: Summary, past: Past): Line[] {
  if (race.lines.some(line => line.grid)) return leastInClass(race.lines, line => line.grid)
  const meeting = byMeeting(past, null).get(race.info.meeting) ?? []
  const { madeFrom, startedAt } = race.info
  const opening = meeting.find(
    ({ info }) => madeFrom.includes(info.id) && info.startedAt <= startedAt && info.id !== race.info.id,
  )
  // A sum began with its first part.
  const poles = opening && polesIn(opening, past)
  if (poles) return race.lines.filter(line => poles.some(pole => isSameCar(line, pole)))
  const earlier = meeting.filter(({ info }) => isContest(info) && info.startedAt < race.info.startedAt).reverse()
  const winners = earlier.flatMap(({ info, lines }) =>
    info.kind === 'qualifying' ? lines.filter(line => placeInClass(line) === 1) : [],
  )
  const lastRun = (line: Line): Line | undefined =>
    earlier.flatMap(({ lines }) => lines.find(other => isSameCar(line, other)) ?? [])[0]
  return race.lines.filter(line => winners.some(won => isSameCar(line, won) && won === lastRun(line)))
}
