/** One result from several sessions, as each of them stands with its rulings. */
import { HttpError } from '../../base/http-error.js'
import type { MadeCar } from '../../timing/model/action.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { NOT_CLASSIFIED } from '../../timing/rules/classified.js'
import { carOf, fieldOf, fieldOfHeats, isSameCar, type Run, type Runs, ranked, titleOf } from './field.js'

const LAST = Number.MAX_SAFE_INTEGER

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0)
}

/** Some feeds give only the winner's time, and the others' gaps. */
function raceTimeOf({ session, row }: Run): number {
  const winnersMs = session.rows[0]?.totalMs
  if (!row.laps) return 0
  if (row.totalMs !== null) return row.totalMs
  if (winnersMs && row.gap?.laps === 0 && row.gap.ms !== null) return winnersMs + row.gap.ms
  throw new HttpError(
    409,
    `${titleOf(session)} has no race time for car ${row.number}. Sum by points, or type the result.`,
  )
}

function lapsAndTimes(field: readonly Runs[], fateOf: (runs: Runs) => Pick<MadeCar, 'state' | 'remark'>): MadeCar[] {
  const entries = field.map(runs => {
    const rows = runs.map(({ row }) => row)
    const excluded = rows.some(row => row.state === 'disqualified')
    const absent = rows.every(row => row.state === 'not-started')
    const car: MadeCar = {
      ...carOf(runs),
      ...(excluded ? { state: 'disqualified' } : absent ? { state: 'not-started' } : fateOf(runs)),
      laps: sum(rows.map(row => row.laps ?? 0)),
      totalMs: (!excluded && sum(runs.map(raceTimeOf))) || undefined,
      penaltyMs: sum(rows.map(row => row.addedMs ?? 0)) || undefined,
    }
    return { car }
  })
  return ranked(
    entries,
    ({ car: a }, { car: b }) => (b.laps ?? 0) - (a.laps ?? 0) || (a.totalMs ?? LAST) - (b.totalMs ?? LAST),
  )
}

/** A race in parts is finished by those that finish its last. Its crews may change between them. */
export function joinedParts(parts: readonly Session[]): MadeCar[] {
  return lapsAndTimes(
    fieldOf(parts, () => true),
    runs => {
      const last = runs.find(({ session }) => session === parts.at(-1))?.row
      if (last && !last.classified && !last.missedFlag && last.laps) return { state: 'retired', remark: NOT_CLASSIFIED }
      return { state: last?.classified && last.state !== 'retired' ? 'finished' : 'retired' }
    },
  )
}

/** Where groups meet in turn, nobody is in every heat. */
function heatsEach(field: readonly Runs[]): number {
  return Math.max(...field.map(runs => runs.length))
}

export function heatsByTime(heats: readonly Session[]): MadeCar[] {
  const field = fieldOfHeats(heats)
  const due = heatsEach(field)
  return lapsAndTimes(field, runs =>
    runs.filter(({ row }) => row.classified).length === due
      ? { state: 'finished' }
      : { state: 'retired', remark: NOT_CLASSIFIED },
  )
}

export function fewestWin(scale: readonly number[]): boolean {
  return (scale.at(-1) ?? 0) > (scale[0] ?? 0)
}

/** A rising scale goes on by its last step. A falling one pays nothing beyond its end. */
function pointsFor(place: number, scale: readonly number[]): number {
  const [before = 0, last = 0] = scale.slice(-2)
  return scale[place - 1] ?? (fewestWin(scale) ? last + (place - scale.length) * (last - before) : 0)
}

/** `ties` parts those that are level; after it, having run every heat does, and then the latest. */
export function heatsByPoints(heats: readonly Session[], scale: readonly number[], ties?: Session): MadeCar[] {
  const field = fieldOfHeats(heats)
  const [due, sign] = [heatsEach(field), fewestWin(scale) ? 1 : -1]
  const unplaced = fewestWin(scale) ? pointsFor(Math.max(...heats.map(({ rows }) => rows.length)) + 1, scale) : 0
  const scored = ({ session, row }: Run): number => {
    if (!row.classified) return unplaced
    const level = session.rows.filter(other => other.classified && other.position === row.position)
    return sum(level.map((_, index) => pointsFor(row.position + index, scale))) / level.length
  }
  const placeIn = (row: Row | undefined): number => (row?.classified ? row.position : LAST)
  const entries = field.map(runs => {
    const points = Math.round((sum(runs.map(scored)) + (due - runs.length) * unplaced) * 1000) / 1000
    const started = runs.some(({ row }) => row.state !== 'not-started' && (row.classified || row.laps !== 0))
    const excluded = runs.every(({ row }) => row.state === 'disqualified')
    const state = excluded ? 'disqualified' : started ? 'finished' : 'not-started'
    const qualified = placeIn(ties?.rows.find(row => isSameCar(row, runs[0].row)))
    const car: MadeCar = { ...carOf(runs), state, points }
    return {
      car,
      marks: [sign * points, qualified, due - runs.length, ...runs.map(({ row }) => placeIn(row)).reverse()],
    }
  })
  return ranked(entries, (a, b) => a.marks.map((mark, index) => mark - (b.marks[index] ?? LAST)).find(Boolean) ?? 0)
}

/** By best lap, or else the groups' winners, then their seconds, with the quickest group first. */
export function mergedGroups(groups: readonly Session[], inTurn: boolean): MadeCar[] {
  const bestOf = (row: Row | undefined): number => (row?.classified && row.bestLap.ms) || LAST
  const turns = groups.toSorted((a, b) => bestOf(a.rows[0]) - bestOf(b.rows[0]))
  const markOf = ({ session, row }: Run): number =>
    inTurn && row.classified ? row.position * turns.length + turns.indexOf(session) : bestOf(row)
  // Of equal times, the one from the earlier group was set first.
  const earlier = (a: Run, b: Run): number =>
    markOf(a) - markOf(b) || groups.indexOf(a.session) - groups.indexOf(b.session) || a.row.position - b.row.position
  const taken = new Set<string>()
  const entries = fieldOf(groups, isSameCar).map(runs => {
    const best = runs.toSorted(earlier)[0] as Run
    const { key, state, classified } = best.row
    const car: MadeCar = {
      ...carOf(runs),
      ...(taken.has(key) && { id: `${key}-${groups.indexOf(runs[0].session) + 1}` }),
      ...(state === 'disqualified' || state === 'not-started' ? { state } : !classified && { remark: NOT_CLASSIFIED }),
      laps: sum(runs.map(({ row }) => row.laps ?? 0)) || undefined,
    }
    taken.add(key)
    return { car, best }
  })
  return ranked(entries, (a, b) => earlier(a.best, b.best))
}
