/** A grid's rules, from what was typed. Its penalties are numbered lines: `car1`, `penalty1`, `places1`, `reason1`. */

import { randomInt } from 'node:crypto'
import { nameKey } from '../../../base/names.js'
import { type Form, WrongField } from '../../../desk/forms.js'
import { LIMITS } from '../../../feeds/limits.js'
import type { Ranking } from '../../../site/feature.js'
import { series } from '../../../timing/model/series.js'
import type { Session } from '../../../timing/model/snapshot.js'
import type { GridPenalty, GridRules } from '../grid.js'

export const MOST_PENALTIES = 60
const MOST_PLACES = 999

function placesIn(form: Form, field: string): number {
  const text = form.optional(field) || '0'
  if (/^\d+$/.test(text) && Number(text) <= MOST_PLACES) return Number(text)
  throw new WrongField(field, `Write the places as a whole number up to ${MOST_PLACES}, such as 3.`)
}

function penaltyIn(form: Form, line: number, { rows }: Session, only: string | null): GridPenalty[] {
  const [field, placesField] = [`car${line}`, `places${line}`]
  const [given, places] = [form.optional(field), placesIn(form, placesField)]
  const reason = form.optional(`reason${line}`, LIMITS.messageLength)
  const type = form.has(`penalty${line}`)
    ? form.choice(`penalty${line}`, ['places', 'back', 'pit-lane', 'withdrawn'])
    : 'places'
  if (!given && !places && !reason && type === 'places') return []
  if (!given) throw new WrongField(field, `Choose the car for penalty ${line}.`)

  const numbered = rows.filter(row => row.number === given)
  const row = rows.find(({ key }) => key === given) ?? (numbered.length === 1 ? numbered[0] : undefined)
  if (!row) throw new WrongField(field, `"${given}" does not name one car of this session.`)
  if (only !== null && row.class !== only) throw new WrongField(field, `Car ${row.number} is not in ${only}.`)
  if (type === 'places' && !places) throw new WrongField(placesField, `Say how many places car ${row.number} drops.`)
  return [{ car: row.key, type, places: type === 'places' ? places : 0, reason }]
}

/** A car stands where its best-placed driver does. Its number tells only where it has no name. */
function standingsIn(asked: string, { rows }: Session, rankings: readonly Ranking[]): GridRules['standings'] {
  const ranking = rankings.find(({ id }) => id === asked) ?? (!asked && rankings.length === 1 ? rankings[0] : undefined)
  if (!ranking)
    throw new WrongField('standings', rankings.length > 0 ? 'Choose the championship.' : 'There is no championship.')
  const crews = rows.map(row => ({ row, names: [...row.drivers, ...(row.name ? [row.name] : [])].map(nameKey) }))
  const cars = ranking.order().flatMap(({ name, number }) => {
    const key = nameKey(name)
    const named = crews.filter(({ row, names }) => (names.length > 0 ? names.includes(key) : row.number === number))
    return (named.find(({ row }) => row.number === number) ?? named[0])?.row.key ?? []
  })
  if (cars.length === 0)
    throw new WrongField('standings', `No driver of this session is in the standings of ${ranking.name}.`)
  return { id: ranking.id, name: ranking.name, cars: [...new Set(cars)] }
}

export function gridRulesIn(form: Form, session: Session, rankings: readonly Ranking[]): GridRules {
  const name = form.line('name')
  const by = form.choice('by', ['best-lap', 'second-best-lap', 'finishing-order', 'standings', 'ballot'])
  const [seed, championship] = [form.optional('seed', 40), form.optional('standings')]
  const asked = form.optional('class')
  const classes = session.rows.flatMap(row => row.class ?? [])
  const only = classes.find(each => each === asked) ?? classes.find(each => each.toLowerCase() === asked.toLowerCase())
  if (asked && !only) throw new WrongField('class', `No car of this session is in the class "${asked}".`)
  const penalties = series(MOST_PENALTIES, i => penaltyIn(form, i + 1, session, only ?? null)).flat()
  return {
    ...{ name, by, class: only ?? null, reversed: placesIn(form, 'reversed'), penalties },
    ...(by === 'ballot' && { seed: seed || String(randomInt(100_000, 1_000_000)) }),
    ...(by === 'standings' && { standings: standingsIn(championship, session, rankings) }),
  }
}
