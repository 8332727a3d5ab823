/** The leaders' points, round by round. The tables below it hold the same figures. */
import { grouped } from '../../../base/grouped.js'
import type { Part } from '../../../delivery/render/parts.js'
import { render } from '../../../delivery/render/templates.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { HeldRace, Standing } from '../scoring/championship.js'

/** More lines than this cannot be told apart, and more labels do not fit a phone. */
const LINES = 6
const LABELS = 8

/** Places are in per cent of the plot, from its top left, so that it stretches while its text does not. */
export function chartPart(races: readonly HeldRace[], standings: readonly Standing[], t: Translate): Part {
  const id = 'chart'
  const rounds = [...new Set(races.map(({ round }) => round))]
  // A crew has one line.
  const crews = [...grouped(standings, ({ totals }) => totals.join()).values()].slice(0, LINES)
  const leaders = crews.flatMap(crew => crew.slice(0, 1).map(first => ({ ...first, crew })))
  const figures = leaders.flatMap(({ totals }) => totals)
  const [least, most] = [Math.min(0, ...figures), Math.max(0, ...figures)]
  if (rounds.length < 2 || most === least) return { id, html: `<div id="${id}"></div>` }
  const x = (at: number): string => ((100 * at) / rounds.length).toFixed(1)
  const y = (points: number): string => ((100 * (most - points)) / (most - least)).toFixed(1)
  const lines = leaders.map(({ crew, points, totals }) => ({
    name: crew.map(({ displayName }) => displayName).join(', '),
    points,
    path: [0, ...totals].map((total, at) => `${x(at)},${y(total)}`).join(' '),
  }))
  const every = Math.ceil(rounds.length / LABELS)
  const across = rounds.flatMap((round, at) => ((rounds.length - 1 - at) % every ? [] : { round, x: x(at + 1) }))
  const up = [...new Set([most, Math.round(most / 2), 0])].map(points => ({ points, y: y(points) }))
  return { id, html: render('championship/chart', { id, lines, across, up, t }) }
}
