/** What is shown of one's own cars alone: each driver against the limits, and every stint. */

import { printPit, printTenths, printTime } from '../../delivery/render/printing.js'
import type { Translate } from '../../delivery/render/words.js'
import { type Limits, marginsOf, printHours } from '../../timing/analysis/driver-limits.js'
import type { Entrant } from './field.js'
import { printLoss, printTrend } from './figures.js'
import { printMargin } from './limits.js'
import { colouring } from './timeline.js'

export function crewCard({ row, race }: Entrant, limits: Limits, toGoMs: number | null, t: Translate): object {
  const colours = colouring(race)
  const fullMs = Math.max(1, limits.most ?? 0, limits.least ?? 0, ...race.drivers.map(driver => driver.drivingMs))
  const share = (ms: number | undefined): number | undefined => ms && Math.round((ms / fullMs) * 995) / 10
  const drivers = race.drivers.map(driver => ({
    ...driver,
    colour: colours.byDriver ? colours.of(driver.name) : '0',
    share: share(driver.drivingMs),
    time: printHours(driver.drivingMs),
    current: driver.currentMs !== null && toGoMs !== 0 && printHours(driver.currentMs),
    longest: printHours(driver.longestMs),
    pace: printTenths(driver.averageMs),
    best: printTime(driver.bestMs),
    margins: marginsOf(driver, limits, toGoMs).map(margin => ({ ...margin, text: printMargin(margin, t) })),
  }))
  // A driver who has yet to get in has a least time to meet too.
  const waiting = row.drivers
    .filter(name => name !== row.name || race.drivers.length > 1 || race.drivers[0]?.currentMs === null)
    .filter(name => !race.drivers.some(driver => driver.name === name))
    .map(name => ({
      name,
      time: printHours(0),
      margins: marginsOf({ drivingMs: 0, longestMs: 0, currentMs: null }, { least: limits.least }, toGoMs).map(
        margin => ({
          ...margin,
          text: printMargin(margin, t),
        }),
      ),
    }))
  const marks = [share(limits.least), share(limits.most)].filter(Boolean)
  return { number: row.number, team: row.team, drivers: [...drivers, ...waiting], marks }
}

export function stintList({ row, race }: Entrant, t: Translate): object {
  const colours = colouring(race)
  const stints = race.stints.map((stint, index) => ({
    number: index + 1,
    laps: `${stint.fromLap}–${stint.toLap}`,
    colour: colours.of(colours.byDriver ? stint.driver : stint.compound),
    who: [colours.byDriver && stint.driver, stint.compound].filter(Boolean).join(' · '),
    time: stint.span ? printHours(stint.span.toMs - stint.span.fromMs) : '',
    pace: printTenths(stint.averageMs),
    cleanLaps: stint.cleanLaps,
    trend: printTrend(stint.trendMs, t),
    best: printTime(stint.bestMs),
    pit: printTenths(stint.stop?.pitMs) || (stint.stop && printPit({ pitted: true, ...stint.stop })),
    loss: printLoss(stint.stop),
  }))
  return { number: row.number, stints: stints.reverse() }
}
