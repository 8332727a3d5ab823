/** The values of a season file's keys, each refused with its line. */

import type { Setting } from '../../../feeds/mapping/setting.js'
import { choice, count, type Value } from '../../../feeds/mapping/values.js'
import { MOST_RACES, RACE_KINDS, type Slot, slotAt } from '../scoring/season.js'
import { roundNumber } from './values.js'

export type Group = ReadonlyMap<string, Setting>

export const SLOT_KEYS: readonly string[] = ['round', 'kind', 'race']

export function read<T>(setting: Setting | undefined, value: Value<T>): T | null {
  if (!setting?.text()) return null
  const result = value.read(setting.text())
  return result === undefined ? setting.refuse(`"${setting.text()}" ${value.complaint}`) : result
}

export function needed<T>(item: Setting, group: Group, key: string, value: Value<T>): T {
  return read(group.get(key), value) ?? item.refuse(`"${key}" is missing`)
}

export function positive(setting: Setting | undefined, most: number = Number.POSITIVE_INFINITY): number | null {
  const amount = read(setting, { ...count, read: digits => count.read(digits.replace(/\s*%$/, '')) })
  if (amount === 0) setting?.refuse('0 would leave nothing. Take the line out to have no limit')
  if (amount !== null && amount > most) setting?.refuse(`it cannot be more than ${most}`)
  return amount
}

/** A key with nothing after it is an empty list. */
export function itemsOf(setting: Setting | undefined): Setting[] {
  return setting?.items().filter(item => item.isGroup || item.text() !== '') ?? []
}

export function slotIn(item: Setting, group: Group): Slot {
  const kind =
    read(group.get('kind'), { ...choice(RACE_KINDS), complaint: 'is not race, sprint or qualifying' }) ?? 'race'
  return slotAt(needed(item, group, 'round', roundNumber), kind, positive(group.get('race'), MOST_RACES) ?? 1)
}
