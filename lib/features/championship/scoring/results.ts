/** The one result of each race so far, from the season's own record, the archive and the session on show. */

import { grouped } from '../../../base/grouped.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import { partsAmong } from '../../../timing/rules/parts.js'
import { couldCount, slotOf } from './calendar.js'
import type { TimedFinish } from './classification.js'
import { withFollowed } from './following.js'
import type { Naming } from './roll.js'
import { Roll } from './roll.js'
import { bySlot, covers, type RaceResult, type Season, type Slot, sameSlot, slotKey } from './season.js'

/** A session, as far as one championship cares. */
export interface Timed {
  readonly info: SessionInfo
  /** Of the championship's class. */
  readonly finishes: readonly TimedFinish[]
  /** Of all its cars; `null` where it has no cars. */
  readonly classes: readonly string[] | null
}

export interface Counted {
  /** With the sessions that it follows in its calendar, and without its copies of those at hand. */
  readonly season: Season
  /** Those of sessions name them in `copyOf`. */
  readonly results: readonly RaceResult[]
  readonly roll: Roll
  /** Every session that has a slot or could have one, oldest first. */
  readonly sessions: readonly Timed[]
  /** For each slot, the sessions that could give its result, the one that does last. */
  readonly candidates: readonly (readonly (Slot & Timed)[])[]
}

/** An official one comes last, and of equals the latest. One that the stewards made of another takes its place. */
function candidatesOf(season: Season, sessions: readonly Timed[], shown: Timed | undefined): (Slot & Timed)[][] {
  const slotted = sessions.flatMap(session => {
    const { info } = session
    const slot = info.status !== 'waiting' && session.classes && slotOf(season, info)
    if (!slot) return []
    // The season's own record of a round gives way only to a race that is running.
    const running = session === shown && info.status === 'live' && info.flag !== 'chequered'
    const recorded = season.results.find(result => covers(result, slot))
    return !recorded || (running && !recorded.wholeRound) ? { ...slot, ...session } : []
  })
  const weight = ({ info }: Timed): number => (info.status === 'official' ? 2 : Number(!info.unfinished))
  return [...grouped(slotted, slotKey).values()].map(rivals => {
    const parts = partsAmong(rivals.map(({ info }) => info))
    return rivals.filter(({ info }) => !parts.has(info.id)).sort((a, b) => weight(a) - weight(b))
  })
}

/** One driver qualifies for a crew, and the timekeeper may name only that one, or nobody. The round's race names the others. */
function withCrews(results: readonly RaceResult[]): RaceResult[] {
  return results.map(result => {
    if (result.kind !== 'qualifying') return result
    const raced = results.find(({ round, kind }) => round === result.round && kind === 'race')?.finishes
    const finishes = result.finishes.map(car => {
      const crew = raced?.find(({ number }) => number === car.number)?.drivers ?? []
      const named = car.drivers.filter(name => name !== `#${car.number}`)
      const same = named.length === 0 ? crew.length > 0 : named.some(name => crew.includes(name))
      return same ? { ...car, drivers: [...new Set([...named, ...crew])] } : car
    })
    return { ...result, finishes }
  })
}

/** Whether a session must be opened to know the standings. */
export function matters(season: Season, info: SessionInfo): boolean {
  if (info.hidden || season.leftOut.includes(info.id)) return false
  return season.follows ? couldCount(season, info) : slotOf(season, info) !== null
}

/** `atHand` are the ids of all sessions here: a ruling on one, or hiding it, counts in place of the season's copy. */
export function countedOf(
  given: Season,
  past: readonly Timed[],
  shown: Timed | undefined,
  atHand: ReadonlySet<string>,
  naming?: Naming,
): Counted {
  const sessions = [...past, ...(shown ? [shown] : [])].sort((a, b) => a.info.startedAt - b.info.startedAt)
  const ours = sessions
    .filter(({ info, finishes }) => finishes.length > 0 && matters(given, info))
    .map(({ info }) => info)
  const planned = given.follows ? withFollowed(given, ours) : given
  const season = { ...planned, results: planned.results.filter(({ copyOf }) => !copyOf || !atHand.has(copyOf)) }
  const candidates = candidatesOf(season, sessions, shown)
  const timed = candidates
    .flatMap(rivals => rivals.slice(-1))
    .map(({ info, classes: _, ...result }) => ({ ...result, copyOf: info.id, provisional: info.status !== 'official' }))
    .sort(bySlot)
  const recorded = season.results.filter(result => !timed.some(race => sameSlot(race, result)))
  const roll = new Roll(season, recorded, timed, naming)
  return { season, results: withCrews(roll.results.toSorted(bySlot)), roll, sessions, candidates }
}
