/** Which of a season's rules hold where. */
import { nameKey } from '../../../base/names.js'
import type { Season, Slot, Table } from '../scoring/season.js'
import type { FeatV2, RuleV2, ScopeV2 } from '../stored/v2.js'

export type Rule = RuleV2
export type Scope = ScopeV2
export type Feat = FeatV2
export type RuleName = Rule['rule']
export type RuleOf<Name extends RuleName> = Extract<Rule, { rule: Name }>

type Ruled = Pick<Season, 'rules'>

/** With `table`, only those that hold for it. */
export function rulesOf<Name extends RuleName>({ rules }: Ruled, name: Name, table?: Table): RuleOf<Name>[] {
  return rules.filter(
    (rule): rule is RuleOf<Name> => rule.rule === name && (!table || !rule.tables || rule.tables.includes(table)),
  )
}

export function inRound({ rounds }: Scope, round: number): boolean {
  return rounds?.includes(round) ?? true
}

export function inSlot(scope: Scope, { round, kind, number = 1 }: Slot): boolean {
  return (scope.in ?? ['race']).includes(kind) && (scope.race ?? number) === number && inRound(scope, round)
}

export function sameClass(a: string | null | undefined, b: string): boolean {
  return !!a && nameKey(a) === nameKey(b)
}

function narrowness(scope: Scope): number {
  return (scope.rounds ? 8 : 0) + (scope.race ? 4 : 0) + (scope.class ? 2 : 0) + (scope.tables ? 1 : 0)
}

/** Of rules that say the same thing, the one that stands: the narrowest, then that of the highest threshold, then the last. */
export function narrowest<Some extends Rule>(
  rules: readonly Some[],
  threshold: (rule: Some) => number = () => 0,
): Some | undefined {
  return rules.toSorted((a, b) => narrowness(a) - narrowness(b) || threshold(a) - threshold(b)).at(-1)
}

export function cancellationOf(season: Ruled, round: number): RuleOf<'cancelled'> | undefined {
  return rulesOf(season, 'cancelled').findLast(rule => inRound(rule, round))
}

export function paysFor(season: Ruled, feat: Feat, slot?: Slot): boolean {
  const rules = rulesOf(season, 'bonus').filter(rule => rule.for === feat)
  return slot ? !!narrowest(rules.filter(rule => inSlot(rule, slot)))?.points : rules.some(rule => rule.points !== 0)
}

/** Whether places, starters and bonuses are taken within each class. */
export function byClass(season: Ruled, table?: Table): boolean {
  return rulesOf(season, 'classes', table).length > 0
}

export function tablesOf(season: Ruled): readonly Table[] {
  return rulesOf(season, 'tables').at(-1)?.show ?? ['drivers', 'teams', 'makes']
}
