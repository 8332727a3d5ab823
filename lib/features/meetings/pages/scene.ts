/** All that a meeting's pages look at, on a node and in an export alike. */

import type { PageContext } from '../../../delivery/render/page.js'
import type { Site } from '../../../delivery/render/view.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { Session, SessionInfo } from '../../../timing/model/snapshot.js'
import type { IssueLine, SessionSource } from '../../papers/index.js'
import { gridPageOf, issueLine } from '../../papers/index.js'
import type { EntryList } from '../entries/entry-list.js'
import type { Paperwork } from '../filing.js'
import { gridsOfSlot } from '../grids.js'
import type { Days, Meeting } from '../meeting.js'
import type { Notice } from '../notices.js'
import { noticesAt } from '../notices.js'
import type { Result } from '../results.js'
import { resultAt } from '../results.js'
import type { Slot } from '../timetable/ties.js'
import type { Timetable } from '../timetable/timetable.js'
import type { Offsets } from '../timetable/wall-clock.js'
import { wallClockAt } from '../timetable/wall-clock.js'
import type { MeetingLinks } from './links.js'

/** What is the same for every meeting. */
export interface Frame {
  readonly site: Site
  readonly t: Translate
  readonly language: string
  readonly links: MeetingLinks
}

/** What one viewer may know. */
export interface Sight {
  open(id: string): Session | undefined
  sourceOf(id: string): SessionSource | undefined
  /** The instant that a delayed viewer has reached. */
  readonly until?: number
  /** The id of the session that is running or about to, and the viewer's present. An export has neither. */
  readonly onNow?: string
  readonly now?: number
}

/** A stewards' sheet, in words. */
export type Paper = IssueLine & { readonly info: SessionInfo }

export interface MeetingScene extends Frame, Pick<Sight, 'onNow' | 'now'> {
  readonly meeting: Meeting
  readonly timezone: string | undefined
  readonly offsets: Offsets
  readonly timetable: Timetable
  readonly slots: readonly Slot[]
  readonly entryList: EntryList
  /** Newest first. */
  readonly notices: readonly Notice[]
  /** Oldest first. */
  results(): readonly Result[]
  /** Newest first. */
  papers(): readonly Paper[]
  gridsOf(slot: Slot): readonly { readonly href: string; readonly class: string | null }[]
}

export interface MeetingPage {
  readonly template: string
  readonly context: PageContext
}

export function meetingScene(
  { meetings, papers }: Paperwork,
  meeting: Meeting,
  frame: Frame,
  sight: Sight,
): MeetingScene {
  const { records } = meetings
  const { until = Number.POSITIVE_INFINITY, onNow, now, open } = sight
  const { t, links } = frame
  const slots = meetings.slotsOf(meeting, open)
  const grids = papers.gridsOf(meeting.sessions, until)
  const linesOf = (info: SessionInfo): Paper[] => {
    const source = sight.sourceOf(info.id)
    return (source ? papers.of(source, until) : []).map(each => ({
      ...issueLine(each, info, t, links.papers(info.id)),
      info,
    }))
  }
  return {
    ...{ ...frame, meeting, slots, onNow, now },
    timezone: meetings.zoneOf(meeting),
    offsets: meetings.offsetsOf(meeting),
    timetable: records.read(meetings.timetableOf(meeting.id)),
    entryList: records.read(meetings.entriesOf(meeting.id)),
    notices: noticesAt(records.read(meetings.noticesOf(meeting.id)), until),
    results: () => meeting.sessions.flatMap(info => resultAt(info, open) ?? []),
    papers: () => meeting.sessions.flatMap(linesOf).sort((a, b) => b.at - a.at),
    gridsOf: slot =>
      gridsOfSlot(slot, slots, grids).map(({ session, paper, grid }) => ({
        href: gridPageOf(paper, links.papers(session)),
        class: grid.rules.class,
      })),
  }
}

const formats: Map<string, Intl.DateTimeFormat> = new Map()

function dayFormat(language: string, length: 'long' | 'short'): Intl.DateTimeFormat {
  const year = length === 'long' ? 'numeric' : undefined
  const options = { weekday: length, day: 'numeric', month: length, year, timeZone: 'UTC' } as const
  const format =
    formats.get(language + length) ?? new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, options)
  formats.set(language + length, format)
  return format
}

/** `day` is such as `2026-05-03`. */
export function printDay(day: string, language: string, length: 'long' | 'short' = 'long'): string {
  return dayFormat(language, length).format(Date.parse(day.slice(0, 10)))
}

export function printDays(days: Days | null, language: string): string {
  return days ? dayFormat(language, 'long').formatRange(Date.parse(days.from), Date.parse(days.to)) : ''
}

export function printMoment(instant: number, { offsets, language, timezone }: MeetingScene): string {
  const time = wallClockAt(instant, offsets)
  return `${printDay(time, language, 'short')}, ${time.slice(11)}${timezone || offsets(instant) ? '' : ' UTC'}`
}

/** The heading and the tabs that all of them share. */
export function meetingPage(scene: MeetingScene, tab: string, title: string, context: object): MeetingPage {
  const { links, meeting, site, t, language } = scene
  const event = meeting.name ?? meeting.circuit ?? site.club?.name ?? t('Meeting')
  const about = [meeting.circuit !== event && meeting.circuit, printDays(meeting.days, language)]
    .filter(Boolean)
    .join(' · ')
  const downloads =
    tab === 'meetings'
      ? { csv: '/api/v1/meetings.csv', json: '/api/v1/meetings' }
      : { csv: `/api/v1/results.csv?meeting=${meeting.id}`, json: `/api/v1/meetings/${meeting.id}` }
  const frame = { title, tab, masthead: true, links, event, about, downloads }
  return { template: `meetings/${tab}`, context: { ...frame, ...context } }
}
