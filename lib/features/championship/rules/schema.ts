/** Every kind of rule, once: its keys in a season file, its form at the desk and its sentence under the standings. */
import type { Translate } from '../../../delivery/render/words.js'
import { printDuration } from '../../../timing/model/duration.js'
import { MOST_RACES, MOST_ROUNDS, RACE_KINDS, type RaceKind, TABLES, type Table } from '../scoring/season.js'
import {
  amount,
  type Field,
  flag,
  names,
  needed,
  oneOf,
  printRounds,
  ROUNDS,
  SCALE,
  someOf,
  time,
  whole,
  words,
} from './fields.js'
import type { Feat, Rule, RuleName, RuleOf } from './rule.js'

interface Kind<Some extends Rule> {
  readonly title: string
  readonly fields: { readonly [Key in keyof Some]?: Field<NonNullable<Some[Key]>> }
  /** What is wrong with its fields together. */
  fault?(rule: Some): string | false
  say(rule: Some, t: Translate): readonly (string | false | 0 | undefined)[]
}

export const MOST_RULES = 2000
const MOST_CARS = 999

export const TABLE_NAMES: Readonly<Record<Table, string>> = {
  drivers: 'Drivers',
  entries: 'Cars',
  teams: 'Teams',
  makes: 'Makes',
}

export const FEAT_NAMES: Readonly<Record<Feat, string>> = {
  pole: 'pole',
  fastest_lap: 'fastest lap',
  most_laps_led: 'most laps led',
  record: 'class record',
  start: 'starting',
  finish: 'finishing',
  retirement: 'not finishing',
  rival: 'each rival beaten',
}

const SESSION_NAMES: Readonly<Record<RaceKind, string>> = { qualifying: 'Qualifying', sprint: 'Sprint', race: 'Race' }

const TIE_SENTENCES: Readonly<Record<RuleOf<'ties'>['by'], string>> = {
  places: 'A tie goes to more wins, then more second places, and so on.',
  counted_places: 'A tie goes to more wins, then more second places, and so on, among the results that count.',
  last_race: 'A tie goes to the better place in the last race.',
  first_there: 'A tie goes to whoever had the points first.',
  nothing: 'Those who are level on points share the position.',
}

const GUEST_SENTENCES: Readonly<Record<NonNullable<RuleOf<'guests'>['passed']>, string>> = {
  all: 'The others move up, for bonuses too.',
  places: 'The others move up.',
  none: 'The others do not move up.',
}

const tables = someOf('For the tables', TABLES, 'Empty: all.')
const SCOPE = {
  in: someOf('In the sessions', RACE_KINDS, 'Empty: races.'),
  race: whole('Only in this race of a round', 1, MOST_RACES),
  rounds: ROUNDS,
  class: words('Only for the class'),
  tables,
}

const KINDS: { readonly [Name in RuleName]: Kind<RuleOf<Name>> } = {
  places: {
    title: 'Points for places',
    fields: { points: needed(SCALE), starters: whole('With at least so many starters', 1, MOST_CARS), ...SCOPE },
    say: ({ points, starters }, t) => {
      const scale = points.map(each => t.number(each)).join('; ')
      return [
        starters
          ? t('With {n} or more starters, places pay {scale}.', { n: starters, scale })
          : t('Places pay {scale}.', { scale }),
      ]
    },
  },
  bonus: {
    title: 'A bonus',
    fields: {
      for: needed(oneOf('For', FEAT_NAMES)),
      points: needed(amount('Points')),
      within: whole('Only down to place', 1, MOST_CARS),
      most: whole('For at most so many rivals', 1, MOST_CARS),
      under: time('The record to beat', 'A lap time. Without it, the results say who set a record.'),
      once: flag('Of two that are level, only the better placed takes it'),
      ...SCOPE,
    },
    fault: rule =>
      (!!rule.most && rule.for !== 'rival' && '"most" goes only with a bonus for each rival') ||
      (!!rule.under && rule.for !== 'record' && '"under" goes only with a bonus for a record'),
    say: (rule, t) => [
      t('Bonus for {feat}: {points}.', { feat: t(FEAT_NAMES[rule.for]), points: rule.points }),
      rule.most && t('At most {points}.', { points: rule.most * rule.points }),
      rule.under && t('The time to beat is {time}.', { time: printDuration(rule.under) }),
      rule.within && t('Only down to place {place}.', { place: rule.within }),
      rule.once && t('If it is equalled, the better placed takes it.'),
    ],
  },
  factor: {
    title: 'Half or double points',
    fields: { times: needed(amount('Times', 'Such as 0.5 or 2.')), ...SCOPE },
    fault: ({ times }) => times < 0 && '"times" cannot be below 0',
    say: ({ times }, t) => [t('Points are multiplied by {times}.', { times })],
  },
  cancelled: {
    title: 'A cancelled round',
    fields: {
      rounds: needed(ROUNDS),
      points: amount('Points for all who entered', 'They are those in any result of that round.'),
    },
    say: ({ points }, t) => [t('Cancelled.'), points && t('All who entered score {points}.', { points })],
  },
  drop: {
    title: 'Dropped results',
    fields: {
      best: whole('So many of the best count', 1, MOST_ROUNDS),
      worst: whole('Or so many of the worst are dropped', 1, MOST_ROUNDS),
      of: oneOf('A result is', { rounds: 'a whole round', races: 'one race' }),
      from: whole('Only in a season of at least so many results', 1, MOST_ROUNDS),
      keep: someOf('Never dropped', ['disqualified', 'last'], 'The last is the last round.'),
      rounds: ROUNDS,
      tables,
    },
    fault: ({ best, worst }) => !best === !worst && 'give either "best" or "worst"',
    say: ({ best, worst = 0, of, from, keep }, t) => [
      best
        ? t(of === 'races' ? 'Best races that count: {n}.' : 'Best rounds that count: {n}.', { n: best })
        : t(of === 'races' ? 'Worst races that are dropped: {n}.' : 'Worst rounds that are dropped: {n}.', {
            n: worst,
          }),
      from && t('This holds where {n} or more are run.', { n: from }),
      keep?.includes('disqualified') && t('A disqualification cannot be dropped.'),
      keep?.includes('last') && t('The last round cannot be dropped.'),
    ],
  },
  ties: {
    title: 'Ties',
    fields: {
      by: needed(oneOf('Decided by', TIE_SENTENCES)),
      depth: whole('Places are compared down to', 1, MOST_CARS),
      tables,
    },
    say: ({ by, depth }, t) => [t(TIE_SENTENCES[by]), depth && t('Only down to place {place}.', { place: depth })],
  },
  guests: {
    title: 'Guests',
    fields: { names: needed(names('Drivers')), passed: oneOf('Passed over', GUEST_SENTENCES), rounds: ROUNDS, tables },
    say: (rule, t) => [
      t('Guests, who do not score: {names}.', { names: rule.names.join('; ') }),
      t(GUEST_SENTENCES[rule.passed ?? 'all']),
    ],
  },
  excluded: {
    title: 'Exclusion from the standings',
    fields: { names: needed(names('Drivers, car numbers, teams or makes')), tables },
    say: (rule, t) => [t('Excluded from the standings: {names}.', { names: rule.names.join('; ') })],
  },
  cars: {
    title: 'Cars that score for a team or make',
    fields: { best: needed(whole('So many of its best', 1, MOST_CARS)), tables },
    say: ({ best }, t) => [t('Cars that score for a team or make in each race: {n}.', { n: best })],
  },
  classified: {
    title: 'Who is classified',
    fields: {
      percent: needed(whole("Per cent of the winner's laps", 0, 100, 'With 0, a car that stopped keeps its place.')),
      of: oneOf('Of the winner', { class: 'of its class', overall: 'overall' }),
    },
    say: ({ percent, of }, t) => [
      percent === 0
        ? t('A car that stopped keeps its place.')
        : t(
            of === 'overall'
              ? "A car needs {percent}% of the overall winner's laps."
              : "A car needs {percent}% of the winner's laps.",
            { percent },
          ),
    ],
  },
  classes: {
    title: 'Points within each class',
    fields: { tables },
    say: (_, t) => [t('Points are scored within each class.')],
  },
  tables: {
    title: 'Which tables there are',
    fields: { show: needed(someOf('Tables', TABLES, 'Entries go by car number.')) },
    say: ({ show }, t) => [t('Standings: {names}.', { names: show.map(table => t(TABLE_NAMES[table])).join(', ') })],
  },
}

export const RULE_NAMES = Object.keys(KINDS) as RuleName[]

export function titleOf(name: RuleName): string {
  return KINDS[name].title
}

export function fieldsOf(name: RuleName): [string, Field][] {
  return Object.entries(KINDS[name].fields)
}

/** `typed` gives each field's text, or an empty one. `refuse` is told the field at fault, where it is one. */
export function readRule(
  name: RuleName,
  typed: (key: string) => string,
  refuse: (cause: string, key?: string) => never,
): Rule {
  const held = fieldsOf(name).flatMap(([key, field]) => {
    const text = typed(key)
    if (!/[^\s,;]/.test(text)) return field.required ? refuse(`"${key}" is missing`, key) : []
    try {
      return [[key, field.read(text)]]
    } catch (error) {
      return refuse((error as Error).message, key)
    }
  })
  const rule = { rule: name, ...Object.fromEntries(held) } as Rule
  const fault = (KINDS[name] as Kind<Rule>).fault?.(rule)
  return fault ? refuse(fault) : rule
}

/** The text of each field that it has, which `readRule` reads back. */
export function printRule(rule: Rule): Record<string, string> {
  const held: Readonly<Record<string, unknown>> = { ...rule }
  const stated = fieldsOf(rule.rule).filter(([key]) => held[key] !== undefined)
  return Object.fromEntries(stated.map(([key, field]) => [key, field.print(held[key])]))
}

export function sentenceOf(rule: Rule, t: Translate): string {
  const scope = [
    rule.tables?.map(table => t(TABLE_NAMES[table])).join(', '),
    rule.class,
    rule.rounds && t('Round {round}', { round: printRounds(rule.rounds) }),
    rule.in?.map(kind => t(SESSION_NAMES[kind])).join(', '),
    rule.race && `${t('Race')} ${rule.race}`,
  ].filter(Boolean)
  const said = (KINDS[rule.rule] as Kind<Rule>).say(rule, t).filter(Boolean).join(' ')
  return scope.length > 0 ? `${scope.join(' · ')}: ${said}` : said
}
