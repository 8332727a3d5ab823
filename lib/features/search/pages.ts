/** The one search box, and the list of results. */

import { KIND_NAMES, printResult, sessionTitle } from '../../delivery/render/printing.js'
import { type Query, withQuery } from '../../delivery/render/query.js'
import { sessionDate } from '../../timing/model/track-time.js'
import type { CircuitScene } from '../circuits/index.js'
import { driverLinks } from '../drivers/index.js'
import { type HistoryPage, type Past, perPast, printPlace, type Summary } from '../history/index.js'
import type { Meeting } from '../meetings/index.js'
import { type Career, careersFound, searchFor } from '../register/index.js'
import { RESULT_FILTERS, type ResultFilter } from './results.js'

const MOST_FOUND = 24
/** A page ends with the session that passes so many lines or sessions. */
const [LINES_A_PAGE, SESSIONS_A_PAGE] = [150, 25]

interface Car {
  readonly number: string
  readonly class: string | null
  readonly about: string
}

/** What there is to choose from. A car is a number in a class, with its latest team and make. Newest first. */
const choicesIn: (past: Past, also: null) => { years: string[]; classes: string[]; cars: Car[] } = perPast(past => {
  const cars = new Map<string | null, Map<string, Car>>()
  for (const { lines } of past.summaries.toReversed()) {
    for (const line of lines) {
      const own = cars.get(line.class) ?? new Map<string, Car>()
      cars.set(line.class, own)
      if (line.number && !own.has(line.number))
        own.set(line.number, { ...line, about: [line.class, line.team, line.make].filter(Boolean).join(' · ') })
    }
  }
  return {
    years: [...new Set(past.summaries.map(({ info }) => sessionDate(info).slice(0, 4)))].reverse(),
    classes: [...cars.keys()].filter(name => name !== null).sort(),
    cars: [...cars.values()].flatMap(own => [...own.values()]),
  }
})

export function searchPage(
  search: string | undefined,
  careers: Iterable<Career>,
  meetings: readonly Meeting[],
  scene: CircuitScene,
): HistoryPage {
  const { past, circuits, links, language, t } = scene
  const fits = search ? searchFor(search) : () => false
  const lists = {
    drivers: search ? careersFound(careers, search, language) : [],
    meetings: meetings
      .filter(each => fits(`${each.name ?? ''} ${each.circuit ?? ''} ${each.days?.from ?? ''}`))
      .reverse(),
    circuits: circuits.all.filter(({ name, otherNames }) => [name, ...otherNames].some(fits)),
    cars: choicesIn(past, null).cars.filter(({ number, about }) => fits(`${number} ${about}`)),
  }
  const groups = [
    {
      name: t('Circuits'),
      found: lists.circuits.map(({ id, name, otherNames }) => ({
        name,
        about: otherNames.join(' · '),
        href: links.circuit(id),
      })),
    },
    {
      name: t('Meetings'),
      found: lists.meetings.map(({ id, name, circuit, days }) => ({
        ...{ name: name ?? circuit ?? t('Meeting'), about: days?.from, href: links.meeting(id) },
      })),
    },
    {
      name: t('Cars'),
      found: lists.cars.map(({ number, about, class: inClass }) => ({
        ...{ name: `#${number}`, about, href: withQuery(links.results ?? '', { car: number, class: inClass ?? '' }) },
      })),
    },
  ]
  const context = {
    ...{ title: t('Search'), tab: 'search', links, search, prompt: t('Driver, meeting, circuit or car') },
    listed: driverLinks(lists.drivers.slice(0, MOST_FOUND), scene),
    groups: groups.flatMap(({ name, found }) => (found.length > 0 ? { name, found: found.slice(0, MOST_FOUND) } : [])),
    cut: Object.values(lists).some(({ length }) => length > MOST_FOUND),
    downloads: { csv: withQuery('/api/v1/drivers.csv', { search }), json: withQuery('/api/v1/drivers', { search }) },
  }
  return { template: 'search/search', context }
}

/** Newest first. `before` is the session after which the page goes on. */
export function resultsPage(filter: ResultFilter, asked: Query, scene: CircuitScene): HistoryPage {
  const { past, circuits, register, links, t } = scene
  const shown: Summary[] = []
  let [lines, reached, more] = [0, !asked.before, false]
  for (const summary of filter.summaries(true)) {
    more = lines >= LINES_A_PAGE || shown.length >= SESSIONS_A_PAGE
    if (more) break
    if (reached) lines += shown[shown.push(summary) - 1]?.lines.length ?? 0
    reached ||= summary.info.id === asked.before
  }
  const sessions = shown.map(({ info, lines: own }) => ({
    ...{ title: sessionTitle(info, t), href: links.session(info.id), date: sessionDate(info) },
    ...{ where: info.event ?? info.track, whereHref: links.meeting(info.meeting ?? '') },
    lines: own.map(line => ({
      ...{ ...printPlace(line, info), number: line.number, laps: line.laps, href: links.car(info.id, line.key) },
      ...{ best: printResult(line.bestMs, info.sport), about: [line.team, line.make].filter(Boolean).join(' · ') },
      crew: line.crew.map(({ name }) => {
        const seat = { meeting: info.meeting, number: line.number }
        return { name: register.nameOf(name, seat), href: links.driver(register.idOf(name, seat)) }
      }),
    })),
  }))
  const { years, classes } = choicesIn(past, null)
  const filters = Object.fromEntries(Object.keys(RESULT_FILTERS).map(name => [name, asked[name]]))
  const [only, second] = filter.drivers ?? []
  const context = {
    ...{ title: t('All results'), tab: 'results', links, asked, sessions, older: more && shown.at(-1)?.info.id },
    driver: only && !second ? only.name : asked.driver,
    selects: [
      { field: 'circuit', label: t('Circuit'), options: circuits.all.map(({ id, name }) => [id, name]) },
      { field: 'year', label: t('Year'), options: years.map(year => [year, year]) },
      { field: 'class', label: t('Class'), options: classes.map(name => [name, name]) },
      {
        field: 'kind',
        label: t('Session'),
        options: (['race', 'qualifying', 'practice'] as const).map(kind => [kind, t(KIND_NAMES[kind])]),
      },
    ],
    downloads: {
      csv: withQuery('/api/v1/results.csv', { ...filters, class: '' }),
      json: withQuery('/api/v1/results', { ...filters, class: '' }),
    },
  }
  return { template: 'search/results', context }
}
