/** The search for a driver, and each one's sessions, best laps and points. */

import { nameKey, wordsOf } from '../../base/names.js'
import { printResult, sessionTitle } from '../../delivery/render/printing.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { trackDate } from '../../timing/model/track-time.js'
import type { Driver, Finisher, MeetingPage, MeetingScene, Result } from '../meetings/index.js'
import { driverAnchor, meetingPage } from '../meetings/index.js'
import type { Points } from './points.js'

/** A longer list asks for more of the name. */
const MOST_LISTED = 300

interface Outing {
  readonly info: SessionInfo
  readonly finisher: Finisher
  readonly driver: Driver
}

interface Career {
  readonly key: string
  readonly name: string
  readonly numbers: Set<string>
  /** Newest first. */
  readonly outings: Outing[]
  readonly points: Points[]
}

/** Everyone who has run, is entered or has points, under the latest spelling of their name. */
function careersOf(scene: MeetingScene, results: readonly Result[], standings: readonly Points[]): Career[] {
  const careers = new Map<string, Career>()
  const careerOf = (name: string, key: string = nameKey(name)): Career => {
    const career = careers.get(key) ?? { key, name, numbers: new Set(), outings: [], points: [] }
    careers.set(key, career)
    return career
  }
  for (const { info, finishers } of results.toReversed()) {
    for (const finisher of finishers) {
      for (const driver of finisher.drivers) {
        const { outings, numbers } = careerOf(driver.name, driver.key)
        outings.push({ info, finisher, driver })
        numbers.add(finisher.number)
      }
    }
  }
  for (const { drivers, number } of scene.entryList.entries)
    for (const name of drivers) careerOf(name).numbers.add(number)
  for (const points of standings) careerOf(points.name).points.push(points)
  return [...careers.values()]
}

/** By a car's number, or by the beginnings of the name's words, in any order and with or without accents. */
function fitting(text: string): (career: Career) => boolean {
  const [wanted, number] = [wordsOf(text), text.replace(/^#/, '')]
  return ({ key, numbers }) =>
    numbers.has(number) || wanted.every(word => ` ${key} `.includes(/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`))
}

function bestByTrack(outings: readonly Outing[]): Outing[] {
  const bests = new Map<string | null, Outing>()
  for (const outing of outings) {
    const place = outing.info.track ?? outing.info.event
    const { bestMs } = outing.driver
    if (bestMs && bestMs <= (bests.get(place)?.driver.bestMs ?? bestMs)) bests.set(place, outing)
  }
  return [...bests.values()]
}

function profileOf({ name, outings, points }: Career, { links, t }: MeetingScene): object {
  const bests = bestByTrack(outings)
  const line = (outing: Outing): object => {
    const { info, finisher, driver } = outing
    return {
      ...finisher,
      title: sessionTitle(info, t),
      href: links.session(info.id),
      date: trackDate(info.startedAt, info.utcOffsetMinutes),
      track: info.track ?? info.event,
      best: printResult(driver.bestMs, info.sport),
      isBest: bests.includes(outing),
    }
  }
  return { name, anchor: driverAnchor(name), points, bests: bests.map(line), outings: outings.map(line) }
}

/** With `driver`, that one; with `search`, those who fit. An export cannot search, so it holds every driver. */
export function driversPage(
  scene: MeetingScene,
  results: readonly Result[],
  standings: readonly Points[],
  { driver, search }: { readonly driver?: string; readonly search?: string } = {},
): MeetingPage {
  const all = careersOf(scene, results, standings)
  const key = driver && nameKey(driver)
  const found = key ? all.filter(career => career.key === key) : search ? all.filter(fitting(search)) : all
  const collator = new Intl.Collator(scene.language, { numeric: true })
  found.sort((a, b) => collator.compare(a.name, b.name))
  const whole = scene.links.live === null
  const single = !whole && found.length === 1 && !!(driver || search)
  const listed = single ? [] : found.slice(0, whole ? undefined : MOST_LISTED)
  const { context } = meetingPage(scene, 'drivers', (single && found[0]?.name) || scene.t('Drivers'), {
    search: search ?? driver,
    listed: listed.map(({ name, numbers }) => ({ name, numbers: [...numbers].filter(Boolean).slice(0, 3) })),
    cut: !single && listed.length < found.length,
    profiles: whole || single ? found.map(career => profileOf(career, scene)) : [],
  })
  return { template: 'drivers/drivers', context }
}
