/** A championship's name, season and rules, as they are typed. */
import { quoted } from '../../../base/fault.js'
import { wordsIn } from '../../../delivery/render/words.js'
import { type Form, WrongField } from '../../../desk/forms.js'
import { decimal } from '../../../feeds/mapping/values.js'
import { readySeasons } from '../files/ready.js'
import { date } from '../files/values.js'
import { type Field, SCALE, whole } from '../rules/fields.js'
import { type Rule, type RuleName, rulesOf } from '../rules/rule.js'
import { fieldsOf, MOST_RULES, printRule, RULE_NAMES, readRule, sentenceOf, titleOf } from '../rules/schema.js'
import { daysOf, endOfDay, startOfDay, yearAfter } from '../scoring/calendar.js'
import { withRound } from '../scoring/edits.js'
import { EMPTY_SEASON, hasKind, MOST_RACES, MOST_ROUNDS, type Season } from '../scoring/season.js'

export const NAME_LENGTH = 100
const LIST_LENGTH = 5000

function refuse(field: string, cause: string): never {
  throw new WrongField(field, `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`)
}

function readAs<Held>(kind: Field<Held>, typed: string, field: string): Held {
  try {
    return kind.read(typed)
  } catch (error) {
    return refuse(field, (error as Error).message)
  }
}

function countTyped(form: Form, field: string, most: number): number | null {
  return form.has(field) ? readAs(whole('', 1, most), form.line(field, 20), field) : null
}

function dayTyped(form: Form, field: string): string | null {
  const typed = form.optional(field, 20)
  return typed ? (date.read(typed) ?? refuse(field, `${quoted(typed)} ${date.complaint}`)) : null
}

export function amountTyped(form: Form, field: string): number {
  const text = form.optional(field, 20)
  const amount = text ? decimal.read(text.replace('−', '-')) : 0
  if (typeof amount === 'number') return amount
  throw new WrongField(field, `${quoted(text)} is not a number of points. Write it as 2 or 0.5.`)
}

export function seasonShown(season: Season): object {
  const { name, rounds, races, follows } = season
  const follow = follows ? (season.class ? 'class' : 'all') : ''
  return { name, class: season.class, rounds, races, follow, ...daysOf(season) }
}

/** One without a class follows every race only where the operator says so, or a support race would score. */
export function withSeasonTyped(season: Season, form: Form): Season {
  const name = form.line('name', NAME_LENGTH)
  const ours = form.optional('class', NAME_LENGTH) || null
  const follow = form.has('follow') && form.choice('follow', ['class', 'all'])
  const follows = follow === 'all' || (follow === 'class' && ours !== null)
  const [starts, ends] = [dayTyped(form, 'starts'), dayTyped(form, 'ends')]
  if (follows && !starts) refuse('starts', 'give the first day of the season, so that earlier years do not count')
  if (starts && ends && ends < starts) refuse('ends', 'the season would end before it starts')
  const startsAt = starts ? startOfDay(starts) : null
  return {
    ...season,
    name,
    class: ours,
    follows,
    startsAt,
    endsAt: ends ? endOfDay(ends) : follows && startsAt ? yearAfter(startsAt) : null,
    rounds: countTyped(form, 'rounds', MOST_ROUNDS),
    races: countTyped(form, 'races', MOST_RACES) ?? season.races,
  }
}

/** A line for each race. A column of single numbers, as from a spreadsheet, is one race's. */
function scalesTyped(form: Form): (readonly number[])[] {
  const lines = form
    .text('points')
    .split('\n')
    .flatMap(line => line.trim() || [])
  const races = lines.every(line => /^\d+(?:[.,]\d)?$/.test(line)) ? [lines.join(' ')] : lines
  if (races.length > MOST_RACES)
    refuse('points', `a round has at most ${MOST_RACES} races. Put each race's points on one line`)
  return races.map(line => readAs(SCALE, line, 'points'))
}

/** From ready rules, or from the few that most cups have. */
export function newSeasonTyped(form: Form): Season {
  const id = form.has('ready') && form.choice('ready', [...readySeasons().keys()])
  const ready = (id && readySeasons().get(id)) || undefined
  if (ready && form.has('points'))
    refuse('points', 'choose ready rules or type the points, not both. Either can be changed afterwards')
  const scales = ready ? [] : scalesTyped(form)
  const races = ready?.races ?? scales.length
  const [pole, fastest, best] = [
    amountTyped(form, 'pole'),
    amountTyped(form, 'fastest'),
    countTyped(form, 'best', MOST_ROUNDS),
  ]
  const of = form.has('of') ? form.choice('of', ['rounds', 'races']) : 'rounds'
  const rules: Rule[] = scales.map((points, at) => ({ rule: 'places', points, ...(at > 0 && { race: at + 1 }) }))
  if (pole) rules.push({ rule: 'bonus', for: 'pole', points: pole, ...(races > 1 && { race: 1 }) })
  if (fastest) rules.push({ rule: 'bonus', for: 'fastest_lap', points: fastest })
  if (best) rules.push({ rule: 'drop', best, of, tables: ['drivers'] })
  return withSeasonTyped({ ...EMPTY_SEASON, races, rules: [...(ready?.rules ?? []), ...rules] }, form)
}

/** With `at`, which counts from 1, it replaces that rule or removes it. Without, it is added. */
export function withRuleTyped(season: Season, form: Form): Season {
  const at = (countTyped(form, 'at', season.rules.length) ?? season.rules.length + 1) - 1
  if (at >= MOST_RULES) refuse('rule', `a season has at most ${MOST_RULES} rules`)
  const typed = (key: string): string => form.optional(key, LIST_LENGTH)
  const fresh = form.yes('remove')
    ? []
    : [readRule(form.choice('rule', RULE_NAMES), typed, (cause, key) => refuse(key ?? 'rule', cause))]
  const changed = { ...season, rules: season.rules.toSpliced(at, 1, ...fresh) }
  if (rulesOf(changed, 'places').length === 0)
    refuse('rule', 'a championship needs points for places. Change that rule instead')
  if (changed.calendar.some(({ hasSprint }) => hasSprint) && !hasKind(changed, 'sprint'))
    refuse('rule', 'a round has a sprint, which would then pay nothing. Take it out under Rounds first')
  return changed
}

export function withRoundTyped(season: Season, round: number, form: Form): Season {
  const [races, hasSprint] = [countTyped(form, 'races', MOST_RACES) ?? season.races, form.yes('sprint')]
  if (hasSprint && !hasKind(season, 'sprint')) refuse('sprint', 'no rule says what a sprint pays. Add one first')
  const name = form.optional('name', NAME_LENGTH) || undefined
  return withRound(season, round, { name, hasSprint, races: races === season.races ? undefined : races })
}

/** A form for each rule that the season has, and an empty one for each kind of rule. */
export function ruleForms({ rules }: Season): object {
  const fields = (name: RuleName, held: Record<string, string>): object[] =>
    fieldsOf(name).map(([key, { label, help, required, choices }]) => ({
      key,
      label,
      help,
      required,
      choices,
      value: held[key],
    }))
  return {
    rules: rules.map((rule, index) => ({
      at: index + 1,
      name: rule.rule,
      title: sentenceOf(rule, wordsIn('en')),
      fields: fields(rule.rule, printRule(rule)),
    })),
    newRules: RULE_NAMES.map(name => ({ name, title: titleOf(name), fields: fields(name, {}) })),
  }
}
