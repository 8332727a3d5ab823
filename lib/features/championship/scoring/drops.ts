/** Which of a competitor's scores do not count. */
import { grouped } from '../../../base/grouped.js'
import { inRound, narrowest, type RuleOf, rulesOf } from '../rules/rule.js'
import { sumOf } from './points.js'
import { type Season, type Slot, slotAt, slotKey, type Table } from './season.js'

/** How far a season has got: the races that were run and paid, and those still to come. */
export interface Progress {
  readonly run: readonly Slot[]
  readonly left: readonly Slot[]
}

interface Droppable extends Slot {
  readonly points: number
  readonly deducted: number
  readonly disqualified: boolean
}

type Drop = RuleOf<'drop'>

/** What is dropped or kept whole. Qualifying goes with the first race. */
function unitOf({ of }: Drop, slot: Slot): string {
  if (of !== 'races') return String(slot.round)
  return slotKey(slot.kind === 'qualifying' ? slotAt(slot.round, 'race') : slot)
}

/** A deduction stays whatever is dropped, so it has no say in what is. */
export function droppable(scores: readonly Droppable[]): number {
  return sumOf(scores.map(({ points, deducted }) => points + deducted))
}

/** Of equal scores the later goes. */
function dropper(
  rule: Drop,
  planned: number,
  { run, left }: Progress,
): <Score extends Droppable>(scores: readonly Score[]) => Score[] {
  const counted = rule.best ?? Math.max(1, planned - (rule.worst ?? 0))
  const last = Math.max(...[...run, ...left].filter(slot => inRound(rule, slot.round)).map(({ round }) => round))
  const finale = rule.keep?.includes('last') ? run.filter(({ round }) => round === last) : []
  const compulsory = new Set(finale.map(slot => unitOf(rule, slot)))
  return scores => {
    const own = scores.filter(score => inRound(rule, score.round))
    const units = grouped(own, score => unitOf(rule, score))
    // To stay away from the last round is to score nothing in it.
    for (const unit of compulsory) if (!units.has(unit)) units.set(unit, [])
    const ranked = [...units].map(([unit, held]) => ({
      held,
      points: droppable(held),
      kept: compulsory.has(unit) || (!!rule.keep?.includes('disqualified') && held.some(score => score.disqualified)),
    }))
    ranked.sort((a, b) => Number(b.kept) - Number(a.kept) || (a.kept ? a.points - b.points : b.points - a.points))
    return ranked.slice(counted).flatMap(({ held }) => held)
  }
}

/** One rule stands for each part of the season: that for the longest season which this one reaches. */
export function dropsOf(
  season: Season,
  table: Table,
  progress: Progress,
): <Score extends Droppable>(scores: readonly Score[]) => Set<Score> {
  const slots = [...progress.run, ...progress.left]
  const planned = (rule: Drop): number =>
    new Set(slots.filter(slot => inRound(rule, slot.round)).map(slot => unitOf(rule, slot))).size
  const reached = rulesOf(season, 'drop', table).filter(rule => planned(rule) >= (rule.from ?? 0))
  const parts = [...grouped(reached, rule => rule.rounds?.join()).values()]
  const standing = parts.flatMap(rules => narrowest(rules, rule => rule.from ?? 0) ?? [])
  const droppers = standing
    .sort((a, b) => Number(!a.rounds) - Number(!b.rounds))
    .map(rule => dropper(rule, planned(rule), progress))
  return <Score extends Droppable>(scores: readonly Score[]) => {
    const dropped = new Set<Score>()
    for (const drop of droppers) for (const score of drop(scores.filter(each => !dropped.has(each)))) dropped.add(score)
    return dropped
  }
}
