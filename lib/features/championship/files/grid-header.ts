/** Which race each column of a grid of points stands for. */
import { Fault, quoted } from '../../../base/fault.js'
import { nameKey } from '../../../base/names.js'
import type { Header } from '../../../feeds/csv/sheet.js'
import { plain } from '../../../feeds/mapping/path.js'
import { rulesOf } from '../rules/rule.js'
import { racesOf, type Season, type Slot, slotAt, slotKey, slotName, slotsOf } from '../scoring/season.js'

export interface RaceColumn {
  readonly index: number
  readonly slot: Slot
  /** The heading names a round of several races, and none of them. */
  readonly wholeRound: boolean
  readonly name?: string
}

interface Heading {
  readonly index: number
  readonly round: number
  readonly race?: number | 'sprint'
  readonly name?: string
}

export const TOTAL =
  /^(?:(?:total|net|nett|gross|final)(?:points|pts|score|total)?|points|pts|sum|gesamt|summe|punkte)$/
const NO_RACE =
  /^(?:|p|pos|position|place|platz|rank|no|nr|num|number|car|carno|kart|class|cls|klasse|team|entrant|make|club|cc|age|wins|starts|gap|diff|behind|drop\w*|streich\w*)$/

function raceAfter(rest: string): number | 'sprint' | undefined {
  if (/^\W*s(?:print)?$/i.test(rest)) return 'sprint'
  if (/^[a-i]$/i.test(rest)) return Number.parseInt(rest, 19) - 9
  return Number(/^\W*(?:r|race|h|heat|rennen)?\s*([1-9])$/i.exec(rest)?.[1]) || undefined
}

/** `3`, `3b`, `R3`, `Round 3 Race 2`, `R3/2` or `R3 Croft`. A bare `3/2` may be a date, and is none of them. */
function numbered(cell: string, index: number): Heading[] {
  const [, word, digits, rest = ''] = /^(r|rd|rnd|round|l|lauf|race)?[\s.]*([1-9]\d{0,2})(?!\d)(.*)$/is.exec(cell) ?? []
  if (!digits || (!word && !/^(?:[a-is]|[.,]0*)?$/i.test(rest))) return []
  const race = raceAfter(rest)
  const name = race || !/\p{L}/u.test(rest) ? undefined : rest.replace(/^[\s:,–-]+/, '')
  return [{ index, round: Number(digits), race, name }]
}

export function hasNumberedRounds({ cells }: Header): boolean {
  return cells.flatMap(numbered).length > 0
}

/** Headed by venues or dates, in their order. Neighbours such as `Croft 1` and `Croft 2` are one round's races. */
function named(cells: readonly string[], indexes: readonly number[]): Heading[] {
  const rounds: { name: string; indexes: number[] }[] = []
  for (const index of indexes) {
    const name = (cells[index] ?? '').replace(/(?<=\p{L})\s(?:r|race ?)?\d$/iu, '')
    const last = rounds.at(-1)
    if (last && nameKey(last.name) === nameKey(name)) last.indexes.push(index)
    else rounds.push({ name, indexes: [index] })
  }
  return rounds.flatMap(({ name, indexes: races }, at) =>
    races.map((index, race) => ({ index, round: at + 1, name, race: races.length > 1 ? race + 1 : undefined })),
  )
}

/** `holdsScores` tells of a column whether its cells are points. */
export function raceColumns(header: Header, season: Season, holdsScores: (index: number) => boolean): RaceColumn[] {
  const { cells, line } = header
  const others = cells.flatMap((cell, index) =>
    NO_RACE.test(plain(cell)) || TOTAL.test(plain(cell)) || !holdsScores(index) ? [] : index,
  )
  const headings = hasNumberedRounds(header) ? cells.flatMap(numbered) : named(cells, others)
  const dropsRaces = rulesOf(season, 'drop').some(({ of }) => of === 'races')
  const taken = new Set<string>()
  return headings.map(({ index, round, race, name }) => {
    const heading = quoted(cells[index] ?? '')
    const slot = race === 'sprint' ? slotAt(round, 'sprint') : slotAt(round, 'race', race)
    const apart = headings.some(other => other.round === round && other.race)
    const wholeRound = !apart && slotsOf(season, round).length > 1
    const byRace = /^race/i.test(cells[index] ?? '') && racesOf(season, round) > 1
    if (wholeRound && (dropsRaces || byRace))
      throw new Fault(
        `${heading} does not say which race of which round it is. Head the columns R1/1, R1/2, R2/1.`,
        line,
      )
    if (taken.has(slotKey(slot)))
      throw new Fault(`two columns are ${slotName(season, slot)}. Head them R1/1, R1/2, R2/1, by round and race.`, line)
    taken.add(slotKey(slot))
    return { index, slot, wholeRound, name }
  })
}
