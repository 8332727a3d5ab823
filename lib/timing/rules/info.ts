/** The session's kind and status: the operator's word, else the feed's, else what the racing shows. */

import { overlayOf } from '../corrections/overlay.js'
import type { Car } from '../model/car.js'
import type { Kind } from '../model/reading.js'
import { kept } from '../model/same.js'
import type { Session, SessionInfo, Status } from '../model/snapshot.js'
import { DEFAULT_SPORT } from '../sports/sports.js'
import { LAPS_OF_ABSENCE } from './classified.js'
import { startOfSession, termsOf } from './terms.js'

const KIND_WORDS: readonly (readonly [RegExp, Kind])[] = [
  [/warm.?up/i, 'warmup'],
  [/quali\w* (race|heat)/i, 'race'],
  [/qual|pole|shoot.?out|zeittraining|\bq\d\b/i, 'qualifying'],
  [/practi[cs]e|training|\btest|\bfp ?\d\b/i, 'practice'],
  [/\brace|rennen|sprint|\bheat|grand prix/i, 'race'],
]

/** An order that follows best laps and runs against lap counts is not a race's. */
function kindFromOrder(cars: readonly Car[]): Kind | undefined {
  const timed = cars.filter(({ listed, feed }) => listed && feed.position && feed.bestLapMs).map(car => car.feed)
  timed.sort((a, b) => (a.position ?? 0) - (b.position ?? 0))
  const byBest = timed.every((car, i) => (car.bestLapMs ?? 0) >= (timed[i - 1]?.bestLapMs ?? 0))
  const byLaps = timed.every((car, i) => (car.laps ?? 0) <= (timed[i - 1]?.laps ?? car.laps ?? 0))
  if (byBest === byLaps) return undefined
  return byBest ? 'practice' : 'race'
}

export function kindOf({ feed, corrections, cars, info }: Session): Kind {
  const told = overlayOf(corrections).kind ?? feed.kind
  if (told) return told
  if (feed.part !== undefined) return 'qualifying'
  const named = KIND_WORDS.find(([words]) => words.test(feed.name ?? ''))?.[1]
  return named ?? (feed.laps ? 'race' : (kindFromOrder(cars) ?? info.kind))
}

function allHaveFinished(cars: readonly Car[], racing: boolean, at: number): boolean {
  const field = cars.filter(car => car.listed)
  const lapMs = Math.min(...field.map(car => car.best?.ms ?? Number.POSITIVE_INFINITY))
  const latest = Math.max(...field.map(car => car.feed.totalMs ?? 0))
  return field.every(({ feed, tookFlag, passing }) => {
    if (tookFlag || !passing || (feed.state ?? 'running') !== 'running') return true
    const absence = racing && feed.totalMs !== undefined ? latest - feed.totalMs : at - passing.at
    return absence > LAPS_OF_ABSENCE * Math.max(lapMs, feed.lastLapMs ?? 0)
  })
}

function hasBegun({ feed, clock, cars }: Session): boolean {
  if (feed.flag === 'green' || (clock?.running && (clock.elapsedMs ?? 0) > 0)) return true
  return cars.some(car => (car.feed.laps ?? 0) > 0 || car.best || car.passing || car.feed.totalMs)
}

export function statusOf(session: Session, racing: boolean, at: number): Status {
  const { feed, flagFell, cars } = session
  const overlay = overlayOf(session.corrections)
  if (overlay.official) return 'official'
  if (overlay.phase === 'finished' || feed.phase === 'finished') return 'provisional'
  const partsToCome = feed.part !== undefined && feed.part < (feed.partEntries?.length ?? Number.POSITIVE_INFINITY)
  if (flagFell && !partsToCome && cars.length > 0) {
    if (feed.flag === undefined || allHaveFinished(cars, racing, at)) return 'provisional'
  }
  return overlay.phase ?? feed.phase ?? (hasBegun(session) ? 'live' : 'waiting')
}

function leadersLap({ feed, rows, flagFell }: Session, status: Status): number | null {
  const done = rows[0]?.laps ?? 0
  if (status === 'waiting' || rows.length === 0) return null
  if (status !== 'live' || flagFell) return done > 0 ? done : null
  return Math.min(Math.max(0, done) + 1, feed.laps ?? Number.POSITIVE_INFINITY)
}

function distance({ feed, rows, info, flagFell }: Session): number | null {
  if (feed.laps !== undefined || feed.lapsToGo === undefined) return feed.laps ?? null
  return flagFell ? info.laps : Math.max(0, rows[0]?.laps ?? 0) + feed.lapsToGo || null
}

export function infoOf(session: Session, kind: Kind, status: Status, racing: boolean): SessionInfo {
  const { feed, info } = session
  const overlay = overlayOf(session.corrections)
  const unfinished = session.past && status === 'live'
  return kept(info, {
    id: info.id,
    name: overlay.name ?? feed.name ?? null,
    ...termsOf(session),
    sport: feed.sport ?? DEFAULT_SPORT,
    kind,
    flag: feed.flag ?? null,
    status: unfinished ? 'provisional' : status,
    unfinished,
    hidden: overlay.hidden,
    ...startOfSession(session),
    utcOffsetMinutes: feed.utcOffsetMinutes ?? null,
    lap: racing ? leadersLap(session, status) : null,
    laps: racing ? distance(session) : null,
    part: feed.part ?? null,
    partEntries: feed.partEntries ?? [],
    cutOff: feed.part === undefined ? null : (feed.partEntries?.[feed.part] ?? null),
    rankedByClass: feed.rankedByClass ?? false,
    speedTraps: feed.speedTraps ?? [],
    madeFrom: session.made?.from.map(({ id }) => id) ?? [],
  })
}
