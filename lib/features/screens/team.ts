/** A team's view of its own cars: who is ahead and behind, whether they are closing, and where a stop would put it. */

import { group, type Part } from '../../delivery/render/parts.js'
import { isOver, printGap, printResult, printTime } from '../../delivery/render/printing.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import type { Translate } from '../../delivery/render/words.js'
import type { Row } from '../../timing/model/snapshot.js'
import { measureOf, sportOf } from '../../timing/sports/sports.js'
import { classRace } from '../../track/class-race.js'
import { pitLossOf } from '../../track/pit-loss.js'
import { rejoinOf } from '../../track/rejoin.js'
import { gapTrend } from '../../track/trend.js'
import { rowNamed } from '../car/index.js'
import { briefName } from '../table/index.js'

/** Less than this a lap is noise. */
const STEADY_MS = 50
const MAX_CARS = 4

/** Of a gap that has grown by so much a lap. */
export function printTrend(trendMs: number | null, t: Translate): string {
  if (trendMs === null) return ''
  if (Math.abs(trendMs) < STEADY_MS) return t('steady')
  const perLap = { s: t.number(Math.abs(trendMs) / 1000, 2) }
  return t(trendMs < 0 ? 'closing {s} s a lap' : 'opening {s} s a lap', perLap)
}

function rival({ session, t }: Scene, ahead: Row, behind: Row, other: Row): object {
  const { info } = session
  const circulating = [ahead, behind].every(({ state }) => state !== 'retired' && state !== 'stopped')
  const trend = measureOf(info) === 'distance' && circulating ? gapTrend(session, ahead.key, behind.key) : null
  const closing = trend !== null && trend <= -STEADY_MS
  const opening = trend !== null && trend >= STEADY_MS
  return {
    number: other.number,
    name: sportOf(info).hasLaps ? briefName(other) : other.name,
    gap: printGap(behind.interval, t, info.sport).replace('+', ''),
    trend: printTrend(trend, t),
    good: other === ahead ? closing : opening,
    bad: other === ahead ? opening : closing,
  }
}

function afterStop({ session, t }: Scene, row: Row, lossMs: number | null): string {
  if (measureOf(session.info) !== 'distance' || isOver(session.info)) return ''
  if (lossMs === null) return t('The cost of a stop is not known yet.')
  const rejoin = rejoinOf(session, row.key, lossMs)
  if (!rejoin) return ''
  const { position, ahead, behind } = rejoin
  const tenths = (ms: number): string => t.number(ms / 1000, 1)
  return [
    t('A stop now ({s} s): P{position}', { s: tenths(lossMs), position }),
    ahead && t('{seconds} s behind {number}', { seconds: tenths(ahead.ms), number: `#${ahead.number}` }),
    behind && t('{seconds} s ahead of {number}', { seconds: tenths(behind.ms), number: `#${behind.number}` }),
  ]
    .filter(Boolean)
    .join(', ')
}

/** The place, the neighbours and the stop are all of one race: the class's, unless `places=overall`. */
function cardOf(whole: Scene, own: Row, lossMs: number | null): object {
  const { session, query, t } = whole
  const { info } = session
  const inClass = classRace(session, own.class)
  const scene = { ...whole, session: query.places && !info.rankedByClass ? session : inClass }
  const { rows } = scene.session
  const index = rows.findIndex(row => row.key === own.key)
  const [ahead, row = own, behind] = [rows[index - 1], rows[index], rows[index + 1]]
  const classed = session.rows.some(other => other.class !== own.class)
  return {
    row,
    placed: row.classified && (sportOf(info).hasLaps || row.totalMs !== null),
    scope: classed && (scene.session === session ? t('overall') : t('in {class}', { class: own.class ?? '' })),
    time: sportOf(info).hasLaps ? printTime(row.lastLap.ms) : printResult(row.totalMs, info.sport),
    ahead: ahead && rival(scene, ahead, row, ahead),
    behind: behind && rival(scene, row, behind, behind),
    stop: afterStop(scene, row, lossMs),
  }
}

export function teamPart(scene: Scene, pitLossMs: number | undefined): Part {
  const { session, query, t } = scene
  const wanted = query.cars?.split(',').slice(0, MAX_CARS) ?? []
  const cards = wanted.map((number, card) => {
    const row = rowNamed(session, number)
    const id = `team${card + 1}`
    const facts = row
      ? cardOf(scene, row, pitLossOf(session, row.class, pitLossMs)?.ms ?? null)
      : { absent: t(sportOf(session.info).words.absent, { number }) }
    return { id, html: render('screens/team-card', { id, ...facts, t }) }
  })
  return group('team', `<div id="team" class="team-view cards${cards.length}">`, cards, '</div>')
}
