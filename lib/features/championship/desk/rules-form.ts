/** A championship's name, rules and points, as they are typed. */
import { quoted } from '../../../base/fault.js'
import { type Form, WrongField } from '../../../desk/forms.js'
import { decimal } from '../../../feeds/mapping/values.js'
import { MOST_ROUNDS } from '../files/values.js'
import { usualScale, withRound, withRules } from '../scoring/edits.js'
import { MOST_RACES, racesOf, roundOf, type Scale, type Season } from '../scoring/season.js'

export const NAME_LENGTH = 100

export function printPoints(scales: readonly Scale[]): string {
  return scales.map(({ points }) => points.join(' ')).join('\n')
}

function pointsIn(line: string): number[] {
  const onlyCommas = /^[\d.]+(?:,[\d.]+){2,}$/.test(line)
  const words = line.replace(/[,;]$/, '').split(onlyCommas ? ',' : /\s*[-–;/]\s*|,\s+|\s+/)
  if (words.some(word => word.includes(',')) && (words.length === 1 || /,\s/.test(line)))
    throw new WrongField('points', `A comma in ${quoted(line)} may part two places or mark a half. Write 25 18 12.5.`)
  const points = words.map(word => {
    const amount = decimal.read(word)
    if (typeof amount === 'number') return amount
    throw new WrongField('points', `${quoted(word)} is not a number of points. Write them as 25 18 15.`)
  })
  const rising = points.findIndex((amount, index) => amount > (points[index - 1] ?? amount))
  if (rising < 0) return points
  throw new WrongField('points', `Place ${rising + 1} would earn more than place ${rising}. Begin with the winner.`)
}

/** A line for each race. A column of single numbers, as from a spreadsheet, is one race's. */
function pointsTyped(form: Form): number[][] {
  const lines = form
    .text('points')
    .split('\n')
    .flatMap(line => line.trim() || [])
  const races = lines.every(line => /^\d+(?:[.,]\d)?$/.test(line)) ? [pointsIn(lines.join(' '))] : lines.map(pointsIn)
  if (races.length <= MOST_RACES) return races
  throw new WrongField('points', `A round has at most ${MOST_RACES} races. Put each race's points on one line.`)
}

export function amountTyped(form: Form, field: string): number {
  const text = form.optional(field, 20)
  const amount = text ? decimal.read(text.replace('−', '-')) : 0
  if (typeof amount === 'number') return amount
  throw new WrongField(field, `${quoted(text)} is not a number of points. Write it as 2 or 0.5.`)
}

function countTyped(form: Form, field: string, least: number, most: number): number | null {
  const text = form.optional(field, 20).replace(/\s*%$/, '')
  if (!text) return null
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new WrongField(field, `${quoted(text)} is not a whole number from ${least} to ${most}.`)
}

export function rulesShown({ name, rounds, rules }: Season): object {
  const { race } = rules.scales
  return {
    name,
    class: rules.class,
    points: printPoints([race, ...(rules.laterScales ?? [])]),
    pole: race.pole || '',
    everyPole: rules.laterScales?.some(scale => scale.pole > 0) ?? false,
    fastest: race.fastestLap || '',
    within: race.fastestLapWithin,
    best: rules.bestResults,
    of: rules.dropsRaces ? 'races' : 'rounds',
    rounds,
    percent: rules.classifiedPercent,
  }
}

/** What the form does not offer, such as an uploaded season's guests, stays. */
export function withRulesTyped(season: Season, form: Form): Season {
  const name = form.line('name', NAME_LENGTH)
  const [points = [], ...later] = pointsTyped(form)
  const race: Scale = {
    points,
    pole: amountTyped(form, 'pole'),
    fastestLap: amountTyped(form, 'fastest'),
    fastestLapWithin: countTyped(form, 'within', 1, 999),
  }
  const rules = {
    ...season.rules,
    scales: { ...season.rules.scales, race },
    laterScales: later.map(own => ({ ...race, points: own, pole: form.yes('everyPole') ? race.pole : 0 })),
    bestResults: countTyped(form, 'best', 1, MOST_ROUNDS),
    dropsRaces: form.has('of') && form.choice('of', ['rounds', 'races']) === 'races',
    classifiedPercent: countTyped(form, 'percent', 0, 100),
    class: form.optional('class', NAME_LENGTH) || null,
  }
  const rounds = countTyped(form, 'rounds', 1, MOST_ROUNDS)
  return { ...withRules(season, rules), name, rounds }
}

/** One round's name, and its races with the points of each. */
export function withRoundTyped(season: Season, round: number, form: Form): Season {
  const before = racesOf(season, round)
  const [first, ...laterRaces] = pointsTyped(form).map((points, index) => {
    const { session = null, scale = usualScale(season.rules, index + 1) } = before[index] ?? {}
    return { session, scale: { ...scale, points } }
  })
  const name = form.optional('name', NAME_LENGTH) || undefined
  return withRound(season, round, { name, scale: first?.scale ?? roundOf(season, round).scale, laterRaces })
}
