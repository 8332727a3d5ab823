/** Each driver's points in each race, for the page and the printed sheet alike. */

import { group, type Part } from '../../../delivery/render/parts.js'
import { render } from '../../../delivery/render/templates.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { HeldRace, RaceScore, Standing } from '../scoring/championship.js'
import { type Slot, sameSlot } from '../scoring/season.js'

/** How many races fit side by side on a tablet, and on a desktop. With more, each driver's scores wrap. */
const FEW = 8
const SOME = 22

/** `R3`, `R3/2` where a round has several races, and `R3 S` for a sprint. */
export function raceLabels(races: readonly Slot[], t: Translate): string[] {
  return races.map(({ round, kind, number = 1 }) => {
    const several = races.some(other => other.round === round && other.number)
    return t('R{round}', { round }) + (kind === 'sprint' ? ' S' : several ? `/${number}` : '')
  })
}

export function scoreIn({ scores }: Standing, race: Slot): RaceScore | undefined {
  return scores.find(score => sameSlot(score, race))
}

export function printScore(score: RaceScore | undefined, t: Translate): string {
  if (!score) return '–'
  return score.dropped ? `(${t.number(score.points)})` : t.number(score.points)
}

/** The rounds' names, and what brackets mean where there are any. */
export function scoreNotes(races: readonly HeldRace[], standings: readonly Standing[], t: Translate): string[] {
  const names = new Set(races.flatMap(({ round, name }) => (name ? `${t('R{round}', { round })} ${name}` : [])))
  const drops = standings.some(({ scores }) => scores.some(score => score.dropped))
  return [[...names].join(' · '), drops ? t('Dropped scores are in brackets.') : ''].filter(Boolean)
}

export function scoresPart(races: readonly HeldRace[], standings: readonly Standing[], t: Translate): Part {
  const id = 'scores'
  if (standings.length === 0) return { id, html: `<div id="${id}"></div>` }
  const labels = raceLabels(races, t)
  const rows = standings.map((standing, index) => {
    const cells = races.map((race, at) => {
      const score = scoreIn(standing, race)
      return { label: labels[at], text: printScore(score, t), dropped: score?.dropped }
    })
    const row = `${id}-${index + 1}`
    return { id: row, html: render('championship/scores-row', { id: row, standing, cells, t }) }
  })
  const width = races.length <= FEW ? 'few some' : races.length <= SOME ? 'some' : ''
  const open = render('championship/scores', { id, width, labels, notes: scoreNotes(races, standings, t), t })
  return group(id, open, rows, '</tbody></table></div>')
}
