/** What its meeting says of a session: its terms, who is in each car, and where each starts. */

import { overlayOf } from '../../timing/corrections/overlay.js'
import type { CircuitTerms, Entrant, Filing } from '../../timing/model/action.js'
import type { Car } from '../../timing/model/car.js'
import { plain } from '../../timing/model/patch.js'
import { same } from '../../timing/model/same.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import type { Papers } from '../papers/index.js'
import type { ListedCar } from './entries/entry-list.js'
import { crewOf, matchEntries } from './entries/match.js'
import { placesOnGrid } from './grids.js'
import type { Meeting } from './meeting.js'
import type { Meetings } from './meetings.js'
import type { Slot } from './timetable/ties.js'

export interface Paperwork {
  readonly meetings: Meetings
  readonly papers: Papers
}

function entrantOf(car: Car, entry: ListedCar | undefined, grid: number | undefined): Entrant | null {
  const drivers = entry ? crewOf(car, entry) : []
  const said = {
    drivers: drivers.length > 0 && drivers,
    team: entry?.team,
    make: entry?.make,
    class: entry?.class,
    grid,
  }
  const given = Object.entries(said).filter(([, value]) => value)
  return given.length > 0 ? Object.fromEntries(given) : null
}

/** The meeting with this session in it as it stands, which the archive and the channel may not know yet. */
export function meetingWith(meetings: Meetings, session: Session, id: string): Meeting {
  const info = { ...session.info, meeting: id, hidden: false }
  const others = meetings.sessions().filter(each => each.id !== info.id && each.meeting === id)
  const sessions = [...others, info].sort((a, b) => a.startedAt - b.startedAt)
  return meetings.all(sessions).find(each => each.id === id) as Meeting
}

function slotsWith(meetings: Meetings, meeting: Meeting, session: Session): Slot[] {
  return meetings.slotsOf(meeting, id => (id === session.info.id ? session : meetings.session(id)))
}

/** Each car's line of the entry list, by the car's key. */
export function linesOf(meetings: Meetings, meeting: Meeting, session: Session): Map<string, ListedCar> {
  const { entries } = meetings.records.read(meetings.entriesOf(meeting.id))
  if (entries.length === 0) return new Map()
  const item = slotsWith(meetings, meeting, session).find(slot => slot.session?.id === session.info.id)?.item
  const titles = [session.info.name, item?.group, item?.name].filter(title => typeof title === 'string')
  return matchEntries(
    entries,
    session.cars.filter(car => car.listed),
    titles,
  )
}

/** For each listed car. */
export function entrantsOf({ meetings, papers }: Paperwork, meeting: Meeting, session: Session): Filing['cars'] {
  const lines = linesOf(meetings, meeting, session)
  const grids = papers.gridsOf(meeting.sessions)
  const places = placesOnGrid(session, grids.length > 0 ? slotsWith(meetings, meeting, session) : [], grids)
  return session.cars
    .filter(car => car.listed)
    .map(car => ({ car: car.key, entrant: entrantOf(car, lines.get(car.key), places.get(car.key)) }))
}

export type TermsAt = (info: SessionInfo) => CircuitTerms | undefined

/** `null` where the session already has it all. */
export function filingOf(paperwork: Paperwork, session: Session, id: string, circuitTerms: TermsAt): Filing | null {
  const meeting = meetingWith(paperwork.meetings, session, id)
  const own = paperwork.meetings.termsOf(meeting)
  const track = overlayOf(session.corrections).filed.track || (own.track ?? session.feed.track ?? null)
  const { metres, records } = circuitTerms({ ...session.info, track }) ?? session.terms ?? {}
  const terms = plain({ ...own, metres, records })
  const filed = new Map(Object.entries(session.entrants))
  const cars = entrantsOf(paperwork, meeting, session).filter(
    ({ car, entrant }) => !same(entrant, filed.get(car) ?? null),
  )
  return cars.length > 0 || !same(terms, session.terms) ? { terms, cars } : null
}
