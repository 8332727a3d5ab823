/** The commonest rules have keys of their own in a season file. Each stands for an entry of its `rules`. */
import type { Setting } from '../../../feeds/mapping/setting.js'
import { choice, count, truth } from '../../../feeds/mapping/values.js'
import { falling } from '../rules/fields.js'
import { inSlot, narrowest, type Rule, rulesOf, type Scope } from '../rules/rule.js'
import { MOST_RACES, slotAt } from '../scoring/season.js'
import { type Group, itemsOf, positive, read } from './settings.js'
import { fraction } from './values.js'

export const SCALE_KEYS: readonly string[] = ['points', 'pole', 'fastest_lap', 'fastest_lap_within']

/** A list, or one line such as `25-18-15` or `25, 18, 15`. */
function pointsOf(setting: Setting): number[] {
  const items = itemsOf(setting)
  const words = items.flatMap(item => (items.length > 1 ? item.text() : item.text().split(/\s*[-–;]\s*|,\s+|\s+/)))
  if (words.length === 1 && words[0]?.includes(',')) setting.refuse('write the points as a list, such as [25, 18, 15]')
  try {
    return falling(words)
  } catch (error) {
    return setting.refuse((error as Error).message)
  }
}

/** What a section says that a race pays. For half of the fastest lap's rule, the other half is taken from `rules`. */
export function rulesOfScale(group: Group, scope: Scope, rules: readonly Rule[]): Rule[] {
  const [scale, pole] = [group.get('points'), read(group.get('pole'), fraction)]
  const [fastest, stated] = [read(group.get('fastest_lap'), fraction), positive(group.get('fastest_lap_within'))]
  const slot = slotAt(scope.rounds?.[0] ?? 0, scope.in?.[0] ?? 'race', scope.race)
  const usual = narrowest(rulesOf({ rules }, 'bonus').filter(rule => rule.for === 'fastest_lap' && inSlot(rule, slot)))
  const [points, within] = [fastest ?? usual?.points ?? 0, stated ?? usual?.within]
  const times = read(group.get('factor'), fraction) ?? 1
  if (times < 0) group.get('factor')?.refuse('it cannot be below 0')
  const found: Rule[] = []
  if (scale) found.push({ rule: 'places', points: pointsOf(scale), ...scope })
  if (pole !== null) found.push({ rule: 'bonus', for: 'pole', points: pole, ...scope })
  if (fastest !== null || stated !== null)
    found.push({ rule: 'bonus', for: 'fastest_lap', points, ...(within && { within }), once: true, ...scope })
  // A round's factor is its first race's, but 0 calls off all its races.
  const wholeRound = times === 0 && scope.race === 1
  if (times !== 1) found.push({ rule: 'factor', times, ...(wholeRound ? { rounds: scope.rounds } : scope) })
  return found
}

/** A list of points, or a section. */
export function sectionOf(item: Setting, keys: readonly string[]): Group {
  return item.isGroup ? item.group(keys) : new Map([['points', item]])
}

export function laterRacesOf(setting: Setting | undefined, keys: readonly string[]): Group[] | undefined {
  const items = setting?.items()
  if (items && items.length >= MOST_RACES) setting?.refuse(`a round has at most ${MOST_RACES} races`)
  return items?.map(item => {
    if (!item.isGroup && item.items()[0] === item) item.refuse('give each race a list of its own, as [[10, 6, 4]]')
    return sectionOf(item, keys)
  })
}

function tiesOf(setting: Setting | undefined): Rule[] {
  const word = setting?.text() ?? ''
  if (/^(?:all|true|yes|)$/i.test(word)) return []
  const none = /^(?:none|false|no)$/i.test(word)
  const depth = none ? 0 : read(setting, { ...count, complaint: 'is not all, none or a number of places' })
  return [depth ? { rule: 'ties', by: 'places', depth } : { rule: 'ties', by: 'nothing' }]
}

/** Those about which results count. */
export function countingRules(top: Group, version: number): Rule[] {
  const best = positive(top.get('best_results'))
  const of = read(top.get('best_of'), {
    ...choice(['rounds', 'races'] as const),
    complaint: 'is neither rounds nor races',
  })
  const share = top.get('classified_percent')
  const percent = version > 1 && share?.text() === '0' ? 0 : positive(share, 100)
  const guests = itemsOf(top.get('guests')).map(guest => guest.text())
  const passed = (read(top.get('move_up'), truth) ?? true) ? 'places' : 'none'
  const rules = tiesOf(top.get('countback'))
  if (best) rules.push({ rule: 'drop', best, ...(of && { of }), tables: ['drivers'] })
  for (const [key, table] of [
    ['cars_per_team', 'teams'],
    ['cars_per_make', 'makes'],
  ] as const) {
    const cars = positive(top.get(key))
    if (cars) rules.push({ rule: 'cars', best: cars, tables: [table] })
  }
  if (guests.length > 0) rules.push({ rule: 'guests', names: guests, passed })
  if (percent !== null) rules.push({ rule: 'classified', percent })
  return rules
}
