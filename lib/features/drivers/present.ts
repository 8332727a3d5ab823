/** Drivers whom today's paperwork knows, though they may not have finished a session yet. */

import { crewNames } from '../../timing/analysis/crew.js'
import type { Session } from '../../timing/model/snapshot.js'
import { type Career, type Register, tallyOf } from '../register/index.js'

export interface Entrant {
  readonly name: string
  readonly meeting: string | null
  readonly number: string
}

export function entrantsIn(session: Session | undefined): Entrant[] {
  const meeting = session?.info.meeting ?? null
  return (session?.rows ?? []).flatMap(row => crewNames(row).map(name => ({ name, meeting, number: row.number })))
}

export function withEntrants(
  careers: ReadonlyMap<string, Career>,
  entrants: readonly Entrant[],
  register: Register,
): Map<string, Career> {
  const all = new Map(careers)
  for (const entrant of entrants) {
    const [id, name] = [register.idOf(entrant.name, entrant), register.nameOf(entrant.name, entrant)]
    const known = all.get(id) ?? { id, name, spellings: [], numbers: [], outings: [], tally: tallyOf([]) }
    const spellings = register.isStandIn(id) ? [] : [...new Set([...known.spellings, entrant.name])]
    all.set(id, { ...known, spellings, numbers: [...new Set([entrant.number, ...known.numbers])].filter(Boolean) })
  }
  return all
}
