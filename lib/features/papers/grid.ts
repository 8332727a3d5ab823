/** A starting grid, from a session and the operator's rules. */

import { createHash } from 'node:crypto'
import { nameKey } from '../../base/names.js'
import { lapsOf } from '../../timing/analysis/laps.js'
import { crewOf } from '../../timing/analysis/result.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import type { GridPenaltyV1 } from './stored/v1.js'
import type { GridRulesV2, StarterV2 } from './stored/v2.js'

export type GridRules = GridRulesV2
export type GridPenalty = GridPenaltyV1
export type Starter = StarterV2

export interface Grid {
  readonly rules: GridRules
  /** Those on the grid, then those in the pit lane, then the withdrawn. */
  readonly starters: readonly Starter[]
}

interface Qualifier {
  readonly row: Row
  readonly ms: number | null
  /** It has earned a place, by a time or by being classified. */
  readonly ranked: boolean
}

const LAST = Number.MAX_SAFE_INTEGER

function secondBest(session: Session, { key, bestLap, eliminatedIn }: Row): number | null {
  const part = eliminatedIn ?? session.info.part
  const times = lapsOf(session, key)
    .filter(lap => !lap.deleted && !lap.implausible && (part === null || (lap.part ?? 1) === part))
    // A lap quicker than the best is one that the timekeeper did not count.
    .flatMap(({ ms }) => (ms !== null && ms >= (bestLap.ms ?? LAST) ? ms : []))
    .sort((a, b) => a - b)
  return times[times[0] === bestLap.ms ? 1 : 0] ?? null
}

/** Anyone can check a ballot: the cars line up by the SHA-256 of the seed, a space and their number. */
function lotOf(seed: string, { number }: Row): string {
  return createHash('sha256').update(`${seed} ${number}`).digest('hex')
}

/** Equal times, and cars without one, stay in the session's order. */
function qualifiers(session: Session, { by, class: only, seed = '', standings }: GridRules): Qualifier[] {
  const rows = session.rows.filter(row => only === null || row.class === only)
  if (by === 'ballot')
    return rows
      .map(row => ({ row, ms: null, ranked: true, lot: lotOf(seed, row) }))
      .sort((a, b) => Number(a.lot > b.lot) - Number(a.lot < b.lot))
  if (by === 'standings') {
    const places = new Map(standings?.cars.map((key, place) => [key, place]))
    return rows
      .map(row => ({ row, ms: null, ranked: places.has(row.key) }))
      .sort((a, b) => (places.get(a.row.key) ?? LAST) - (places.get(b.row.key) ?? LAST))
  }
  if (by === 'finishing-order')
    return rows
      .map(row => ({ row, ms: null, ranked: row.classified }))
      .sort((a, b) => Number(b.ranked) - Number(a.ranked))
  const reached = ({ row }: Qualifier): number => (row.state === 'disqualified' ? 0 : (row.eliminatedIn ?? LAST))
  return rows
    .map(row => {
      const time = by === 'best-lap' ? row.bestLap.ms : secondBest(session, row)
      const ms = row.state === 'disqualified' ? null : time
      return { row, ms, ranked: ms !== null }
    })
    .sort((a, b) => reached(b) - reached(a) || (a.ms ?? LAST) - (b.ms ?? LAST))
}

function withFirstReversed(order: readonly Qualifier[], most: number): Qualifier[] {
  const count = Math.min(most, order.findLastIndex(({ ranked }) => ranked) + 1)
  return [...order.slice(0, count).reverse(), ...order.slice(count)]
}

/** A penalised car takes its own place plus its penalty, or the next that is free. The others close up. */
function withPlacesDropped(order: readonly Qualifier[], placesOf: (each: Qualifier) => number): Qualifier[] {
  const clean = order.filter(each => placesOf(each) === 0)
  const dropped = order
    .map((each, index) => ({ each, due: index + placesOf(each) }))
    .filter(({ each }) => placesOf(each) > 0)
    .sort((a, b) => a.due - b.due)
  return order.flatMap((_, index) => {
    const isDue = clean.length === 0 || (dropped[0]?.due ?? LAST) <= index
    return (isDue ? dropped.shift()?.each : clean.shift()) ?? []
  })
}

/** In any case and order of words, as `Race 1 GT` and `GT: race 1`. */
export function isSameRace(a: string, b: string): boolean {
  const keyOf = (name: string): string => nameKey(name.replace(/(?<=\p{L})(?=\d)/gu, ' '))
  return keyOf(a) === keyOf(b)
}

/** They put the same cars on the grid of the same race, so only one can stand. Groups may each have a Race 1. */
export function areRivals(a: Grid, b: Grid): boolean {
  const shared = a.starters.filter(ours =>
    b.starters.some(({ number, name }) => number === ours.number && name === ours.name),
  )
  return isSameRace(a.rules.name, b.rules.name) && shared.length > Math.min(a.starters.length, b.starters.length) / 2
}

export function gridOf(session: Session, rules: GridRules): Grid {
  const penaltiesOf = ({ row }: Qualifier): GridPenalty[] => rules.penalties.filter(({ car }) => car === row.key)
  const gravest = (each: Qualifier): GridPenalty['type'] | undefined =>
    (['withdrawn', 'pit-lane', 'back'] as const).find(type => penaltiesOf(each).some(given => given.type === type))
  const placesOf = (each: Qualifier): number => penaltiesOf(each).reduce((sum, { places }) => sum + places, 0)

  const order = withFirstReversed(qualifiers(session, rules), rules.reversed)
  const sent = (type: GridPenalty['type'] | undefined): Qualifier[] => order.filter(each => gravest(each) === type)
  const onGrid = [...withPlacesDropped(sent(undefined), placesOf), ...sent('back')]
  const starters = [...onGrid, ...sent('pit-lane'), ...sent('withdrawn')].map(({ row, ms }, index) => ({
    car: row.key,
    place: index < onGrid.length ? index + 1 : null,
    number: row.number,
    name: crewOf(row).name,
    drivers: crewOf(row).members ? row.drivers : undefined,
    team: row.team,
    class: row.class,
    ms,
  }))
  return { rules, starters }
}
