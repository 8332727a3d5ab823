/** The facts in words, for the page, for a terminal and for the commentator. */

import { FLAG_NAMES, printGap, printResult, printTime } from '../../delivery/render/printing.js'
import type { Translate } from '../../delivery/render/words.js'
import { printClock } from '../../timing/model/duration.js'
import { isOver, type Session } from '../../timing/model/snapshot.js'
import type { Effect } from '../championship/index.js'
import { originLines } from '../papers/index.js'
import type { Car, RaceFacts, Winner } from './race.js'
import type { First, Setting } from './setting.js'

export type Facts = RaceFacts & Partial<Setting> & { readonly championships?: readonly Effect[] }

export interface Statement {
  readonly text: string
  readonly detail?: string
  /** What bears it out: a car's laps, the lap chart, a driver's page, or another path of the channel. */
  readonly car?: string
  readonly driver?: string
  readonly path?: string
}

export interface Chapter {
  readonly heading: string
  readonly statements: readonly Statement[]
  /** It rests on laps that were not all heard. */
  readonly doubtful?: boolean
}

function joined(...parts: (string | false | null | undefined | 0)[]): string {
  return parts.filter(Boolean).join(' · ')
}

function about({ number, drivers, key }: Car, detail: string): Statement {
  return { text: [number && `#${number}`, drivers.join(' / ')].filter(Boolean).join(' '), detail, car: key }
}

function printFirst({ type, count: n }: First, t: Translate): string {
  if (type === 'first-win') return t('First win')
  if (type === 'first-podium') return t('First podium')
  return type === 'wins-here' ? t('Wins here: {n}', { n }) : t('Wins in a row here: {n}', { n })
}

export function chaptersOf(facts: Facts, session: Session, t: Translate): Chapter[] {
  const { info, past } = session
  const { winners, classWinners, poles = [], fastestLaps = [], firsts = [], championships = [] } = facts
  const doubtful = !facts.complete
  const laps = (n: number | null): string | false => n !== null && t('{n} lap|{n} laps', { n })
  const span = (from: number | null, to: number | null): string | false =>
    from !== null && (from === to ? t('Lap {lap}', { lap: from }) : t('Laps {from}–{to}', { from, to: to ?? '' }))
  const won = (car: Winner, named: boolean): Statement => {
    const margin = printGap(car.margin, t, info.sport)
    const distance = info.kind === 'race' && joined(laps(car.laps), printResult(car.totalMs, info.sport))
    return about(car, joined(named && car.class, distance, margin && `#${car.second} ${margin}`))
  }
  const ended = past || isOver(info)
  const chapters: Chapter[] = [
    { heading: ended ? t('Winner') : t('Leader'), statements: winners.map(car => won(car, false)) },
    {
      heading: t('Classification'),
      statements: originLines(session, t).map(text => ({ text, path: `/sessions/${info.id}` })),
    },
    { heading: t('Classes'), statements: classWinners.map(car => won(car, true)) },
    {
      heading: ended ? t('Milestones') : `${t('Milestones')} · ${t('If the race ended now')}`,
      statements: firsts.map(first => ({
        text: first.driver,
        detail: joined(first.class, printFirst(first, t)),
        driver: first.driverId,
      })),
    },
    { heading: t('Pole'), statements: poles.map(car => about(car, car.class ?? '')) },
    {
      heading: t('Fastest lap'),
      statements: fastestLaps.map(({ ms, lap, kmh, record, recordBeforeMs, driver, ...car }) => {
        const was = recordBeforeMs && t('The record was {time}.', { time: printTime(recordBeforeMs) })
        const how = joined(car.class, printTime(ms), span(lap, lap), kmh && `${t.number(kmh, 1)} km/h`)
        return about({ ...car, drivers: driver ? [driver] : car.drivers }, joined(how, record && t('Lap record'), was))
      }),
    },
    { heading: t('Laps led'), doubtful, statements: facts.lapsLed.map(car => about(car, laps(car.laps) || '')) },
    {
      heading: t('Lead changes: {n}', { n: facts.leadChanges }),
      doubtful,
      statements: facts.leaders.map(lead => about({ ...lead, drivers: [] }, span(lead.fromLap, lead.toLap) || '')),
    },
    {
      heading: t('Neutralised'),
      statements: facts.neutralisations.map(({ flag, fromLap, toLap, ms }) => ({
        text: t(FLAG_NAMES[flag]),
        detail: joined(span(fromLap, toLap), ms && printClock(ms)),
        path: `/charts?session=${info.id}`,
      })),
    },
    { heading: t('Most places gained'), statements: facts.mostGained.map(car => about(car, `+${car.places}`)) },
    {
      heading: t('Did not finish'),
      statements: facts.retirements.map(car => about(car, joined(laps(car.laps), car.remark))),
    },
    ...championships.map(({ name, path, standings }) => ({
      heading: name ?? t('Championship'),
      statements: standings.map(({ position, name: driver, points, racePoints, gained }) => ({
        text: `${position} ${driver}`,
        detail: joined(
          `${t('Points')} ${t.number(points)}${racePoints ? ` (${racePoints > 0 ? '+' : ''}${t.number(racePoints)})` : ''}`,
          gained && `${gained > 0 ? '▲' : '▼'}${Math.abs(gained)}`,
        ),
        path,
      })),
    })),
  ]
  // Where no lap was heard, the laps led still say why they are missing.
  return chapters.filter(({ statements, heading }) => statements.length > 0 || (doubtful && heading === t('Laps led')))
}

export function factsText(title: string, chapters: readonly Chapter[], t: Translate): string {
  const lines = chapters.flatMap(({ heading, statements, doubtful }) => [
    '',
    heading,
    ...statements.map(({ text, detail }) => `  ${joined(text, detail)}`),
    ...(doubtful ? [`  ${t('Not every lap was heard, so some are left out.')}`] : []),
  ])
  // The feed's text must not steer a terminal.
  return `${[title, ...lines].map(line => line.replace(/\p{Cc}/gu, ' ')).join('\n')}\n`
}
