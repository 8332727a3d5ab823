/** Whose limits on drivers' time hold for a car, and how a driver stands against them in words. */

import type { Parameter, Parameters, Query } from '../../delivery/render/query.js'
import type { Translate } from '../../delivery/render/words.js'
import { LIMIT_NAMES, type Limits, type Margin, parseLimit, printHours } from '../../timing/analysis/driver-limits.js'
import type { Row } from '../../timing/model/snapshot.js'

/** The operator's. The line without a class is for all. */
export type ClassLimits = readonly (Limits & { readonly class: string | null })[]

const limit: Parameter = text => {
  const ms = parseLimit(text)
  if (!ms) throw new Error('a time in hours and minutes, such as 4:30')
  return printHours(ms)
}

export const LIMIT_PARAMETERS: Parameters = { least: limit, most: limit, stretch: limit }

/** Each limit is the team's from the URL, or else the operator's for the class, or else for all. */
export function limitsFor(row: Row, query: Query, set: ClassLimits): Limits {
  const [own, all] = [row.class, null].map(name => set.find(line => line.class === name))
  return Object.fromEntries(
    LIMIT_NAMES.map(name => [name, parseLimit(query[name] ?? '') ?? own?.[name] ?? all?.[name]]),
  )
}

export function printMargin({ limit, leftMs }: Margin, t: Translate): string {
  // What is owed or overrun is rounded up, and what is left down, so that nobody is misled by a minute.
  const time = printHours(limit === 'least' || leftMs < 0 ? Math.abs(leftMs) + 59_999 : leftMs)
  if (limit === 'least') return t('{time} still to drive', { time })
  if (limit === 'most') return leftMs < 0 ? t('{time} over the most', { time }) : t('{time} left in all', { time })
  return leftMs < 0 ? t('{time} over at a stretch', { time }) : t('{time} left at a stretch', { time })
}
