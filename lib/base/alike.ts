/** Names that may be one person's. That is a guess, so it only ever proposes. */

import { resembles, wordsOf } from './names.js'

const SHORTEST_NICKNAME = 3
const SHORTEST_WITH_A_SLIP = 5

/** One letter more, less or other, or two the other way round. */
function differByASlip(a: string, b: string): boolean {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const agree = (ours: number, theirs: number): boolean => a.slice(at + ours) === b.slice(at + theirs)
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || (agree(2, 2) && a[at] === b[at + 1] && a[at + 1] === b[at])
}

function mayBeSameWord(a: string, b: string): boolean {
  const [short = '', long = ''] = [a, b].sort((x, y) => x.length - y.length)
  if (/\d/.test(a + b)) return false
  if (short.length >= SHORTEST_NICKNAME && long.startsWith(short)) return true
  return long.length >= SHORTEST_WITH_A_SLIP && differByASlip(a, b)
}

/** The same words in any order, but for an initial, a `Jr`, a middle name, or one word cut short or misspelt. */
export function mayBeSamePerson(a: string, b: string): boolean {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)]
  const [onlyOurs, onlyTheirs] = [
    ours.filter(word => !theirs.includes(word)),
    theirs.filter(word => !ours.includes(word)),
  ]
  const shared = ours.length - onlyOurs.length
  if (onlyOurs.length === 0 || onlyTheirs.length === 0) return shared > 1 || ours.length === theirs.length
  const [word = '', other = ''] = [onlyOurs[0], onlyTheirs[0]]
  return resembles(a, b) || (shared > 0 && onlyOurs.length + onlyTheirs.length === 2 && mayBeSameWord(word, other))
}
