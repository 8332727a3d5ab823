/** Each one's points in each race, for the page and the printed sheet alike. */

import { group, type Part } from '../../../delivery/render/parts.js'
import { render } from '../../../delivery/render/templates.js'
import { type Translate, wordsIn } from '../../../delivery/render/words.js'
import { FEAT_NAMES } from '../rules/schema.js'
import type { HeldRace, RaceScore, Standing } from '../scoring/championship.js'
import { sumOf, type Term } from '../scoring/points.js'
import { type Slot, sameSlot } from '../scoring/season.js'

/** How many races fit side by side on a tablet, and on a desktop. With more, each driver's scores wrap. */
const FEW = 8
const SOME = 22

/** `R3`, `R3/2` where a round has several races, `R3 S` for a sprint and `R3 Q` for qualifying. */
export function raceLabels(races: readonly Slot[], t: Translate): string[] {
  return races.map(({ round, kind, number = 1 }) => {
    const several = races.some(other => other.round === round && other.number)
    return t('R{round}', { round }) + { sprint: ' S', qualifying: ' Q', race: several ? `/${number}` : '' }[kind]
  })
}

export function scoreIn({ scores }: Standing, race: Slot): RaceScore | undefined {
  return scores.find(score => sameSlot(score, race))
}

export function printScore(score: RaceScore | undefined, t: Translate): string {
  if (!score) return '–'
  if (!score.dropped) return t.number(score.points)
  const { points, deducted } = score
  return `(${t.number(sumOf([points, deducted]))})${deducted ? ` −${t.number(deducted)}` : ''}`
}

const ENDINGS: Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> = { one: 'st', two: 'nd', few: 'rd' }
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' })
const OTHER_TERMS = { entry: 'cancelled round', extra: 'other points', deduction: 'deduction' }

function termName({ for: what, place = 0, starters = 0 }: Term, t: Translate): string {
  if (what === 'entry' || what === 'extra' || what === 'deduction') return t(OTHER_TERMS[what])
  if (what === 'rival') return t('rivals beaten')
  if (what !== 'place') return t(FEAT_NAMES[what])
  const nth = t === wordsIn('en') ? `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}` : place
  return t('{place} of {n} starter|{place} of {n} starters', { place: nth, n: Math.max(place, starters) })
}

/** `3rd of 7 starters 4, pole 1, dropped` */
export function printSum({ terms, place, disqualified, dropped }: RaceScore, t: Translate): string {
  const printed = (kept: boolean): string[] =>
    terms
      .filter(term => (term.for === 'deduction') === kept)
      .map(term => `${termName(term, t)} ${t.number(term.points)}`)
  const unplaced = place === null && !terms.some(term => term.for === 'entry' || term.for === 'extra')
  const outcome = disqualified ? t('disqualified') : unplaced && t('not classified')
  return [outcome, ...printed(false), dropped && t('dropped'), ...printed(true)].filter(Boolean).join(', ')
}

/** The rounds' names, and what brackets mean where there are any. */
export function scoreNotes(races: readonly HeldRace[], standings: readonly Standing[], t: Translate): string[] {
  const names = new Set(races.flatMap(({ round, name }) => (name ? `${t('R{round}', { round })} ${name}` : [])))
  const drops = standings.some(({ scores }) => scores.some(score => score.dropped))
  return [[...names].join(' · '), drops ? t('Dropped scores are in brackets.') : ''].filter(Boolean)
}

/** `of` names a table other than the drivers'. */
export function scoresPart(
  id: string,
  of: string | null,
  races: readonly HeldRace[],
  standings: readonly Standing[],
  t: Translate,
): Part {
  if (standings.length === 0) return { id, html: `<div id="${id}"></div>` }
  const labels = raceLabels(races, t)
  const rows = standings.map((standing, index) => {
    const cells = races.map((race, at) => {
      const score = scoreIn(standing, race)
      return {
        label: labels[at],
        text: printScore(score, t),
        sum: score && printSum(score, t),
        dropped: score?.dropped,
      }
    })
    const row = `${id}-${index + 1}`
    return { id: row, html: render('championship/scores-row', { id: row, standing, cells, t }) }
  })
  const width = races.length <= FEW ? 'few some' : races.length <= SOME ? 'some' : ''
  const open = render('championship/scores', { id, of, width, labels, notes: scoreNotes(races, standings, t), t })
  return group(id, open, rows, '</tbody></table></div>')
}
