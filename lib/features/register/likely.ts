/** Drivers who may be one person. It is only ever proposed. */

import { mayBeSamePerson } from '../../base/alike.js'
import { wordsOf } from '../../base/names.js'
import type { Career } from './careers.js'
import type { Register } from './register.js'

/** A word that more drivers share, such as a common first name, says too little. */
const MOST_WITH_A_WORD = 200

/** In two cars of one session. */
export function haveMet(a: Career, b: Career): boolean {
  const cars = new Map(a.outings.map(({ summary, line }) => [summary, line]))
  return b.outings.some(({ summary, line }) => (cars.get(summary) ?? line) !== line)
}

/** One name in two cars of a session may be two people. */
export function hasMetItself({ outings }: Career): boolean {
  return outings.some(({ summary }, at) => summary.info.kind === 'race' && summary === outings[at - 1]?.summary)
}

export function haveTwoLicences(register: Register, a: string, b: string): boolean {
  const [ours, theirs] = [register.licenceOf(a), register.licenceOf(b)]
  return !!ours && !!theirs && ours !== theirs
}

/** The one with more sessions comes first. */
export function likelyPairs(careers: Iterable<Career>, register: Register): [Career, Career][] {
  const byWord = new Map<string, Career[]>()
  for (const career of careers)
    for (const word of new Set(wordsOf(career.name)))
      if (word.length > 1 && !byWord.get(word)?.push(career)) byWord.set(word, [career])
  const areApart = (a: Career, b: Career): boolean => !!register.person(a.id).apartFrom?.includes(b.id)
  const pairs = new Map<string, [Career, Career]>()
  for (const sharing of byWord.values()) {
    if (sharing.length > MOST_WITH_A_WORD) continue
    sharing.sort((a, b) => b.outings.length - a.outings.length || a.id.localeCompare(b.id))
    for (const [index, a] of sharing.entries())
      for (const b of sharing.slice(index + 1))
        if (mayBeSamePerson(a.name, b.name)) pairs.set(`${a.id} ${b.id}`, [a, b])
  }
  return [...pairs.values()].filter(
    ([a, b]) => !areApart(a, b) && !areApart(b, a) && !haveTwoLicences(register, a.id, b.id) && !haveMet(a, b),
  )
}
