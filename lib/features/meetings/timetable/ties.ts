/** Which session each item of the timetable was, and so what comes next. None of it is stored but the operator's word. */

import { mentions, wordsOf } from '../../../base/names.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import type { Item } from './timetable.js'
import { dayOf, startOf, titleOf, USUAL_MINUTES } from './timetable.js'
import type { Offsets } from './wall-clock.js'
import { instantOf, MINUTE_MS, wallClockAt } from './wall-clock.js'

/** A session, as far as it tells which item it is. */
export interface Run {
  readonly info: SessionInfo
  /** When its cars set off, or else when it was first heard of. */
  readonly at: number
  /** The entry list's group for its cars, and their classes. */
  readonly labels: readonly string[]
}

export interface Slot {
  readonly item: Item
  readonly at: number
  readonly session: SessionInfo | undefined
  /** The signs are weak, or another item fits nearly as well. */
  readonly doubtful: boolean
}

const HOUR_MS = 60 * MINUTE_MS
/** Of several items with one title, a session is the first that is no more than this overdue. */
const LATE_MS = 90 * MINUTE_MS
/** A timekeeper may load the morning's first session the evening before. */
const EVE_MS = 16 * HOUR_MS
const OFF_TRACK =
  /lunch|break|briefing|meeting|scrutin|sign|regist|prize|award|podium|gates|pause|mittag|abnahme|ehrung/i
const KINDS = ['practice', 'quali', 'race', 'warm']

/** Time, name and cars each give points. A tie needs the last of these sums, and the surest are made first. */
const ENOUGH = [9, 6, 4, 2]
const SURE = 4

type Words = ReadonlySet<string>

function words(name: string): Words {
  const spaced = name.replace(/(?<=\d)(st|nd|rd|th)\b/gi, '').replace(/(?<=\p{L})(?=\d)/gu, ' ')
  return new Set(wordsOf(spaced).map(word => word.replace(/^quali.*/, 'quali')))
}

function within(some: Words, all: Words): boolean {
  return [...some].every(word => all.has(word))
}

/** Both name a number, or a kind of session, and not the same. */
function contradict(ours: Words, theirs: Words): boolean {
  return [(word: string) => /^\d+$/.test(word), (word: string) => KINDS.includes(word)].some(counts => {
    const [a, b] = [[...ours].filter(counts), [...theirs].filter(counts)]
    return a.length > 0 && b.length > 0 && !a.some(word => b.includes(word))
  })
}

interface Planned {
  readonly item: Item
  readonly at: number
  readonly title: string
  readonly words: Words
  /** Without the group's. */
  readonly ownWords: Words
}

function forName(planned: Planned, run: Words): number {
  if (within(planned.words, run) && within(run, planned.words)) return 6
  if (within(planned.ownWords, run) || within(run, planned.words)) return 3
  return contradict(planned.ownWords, run) || OFF_TRACK.test(planned.item.name) ? -3 : 0
}

/** Meetings run late far more often than early: an item is not run hours ahead while another is due. */
function forTime({ at }: Planned, run: Run, plan: readonly Planned[]): number {
  const lateMs = run.at - at
  if (Math.abs(lateMs) <= 20 * MINUTE_MS) return Math.abs(lateMs) <= 10 * MINUTE_MS ? 3 : 2
  if (lateMs > 0) return lateMs <= LATE_MS ? 1 : 0
  const isDue = (other: Planned): boolean => Math.abs(run.at - other.at) <= HOUR_MS && !OFF_TRACK.test(other.item.name)
  return lateMs < -HOUR_MS && run.info.status !== 'waiting' && plan.some(isDue) ? -3 : 0
}

/** An item that is for another group is not this session, where some item is for its own. */
function carPoints(
  plan: readonly Planned[],
  { info, labels }: Run,
  groups: readonly string[],
): (each: Planned) => number {
  const isOurs = ({ title, item }: Planned): boolean =>
    labels.some(label => label.length > 1 && mentions(title, label)) ||
    (!!item.group && mentions(info.name ?? '', item.group))
  const anyIsOurs = plan.some(isOurs)
  const isLabelled = ({ title, item }: Planned): boolean => !!item.group || groups.some(group => mentions(title, group))
  return each => (isOurs(each) ? 4 : anyIsOurs && isLabelled(each) ? -6 : 0)
}

function inReach({ at, item }: Planned, run: Run, offsets: Offsets): boolean {
  const ahead = run.info.status === 'waiting' ? EVE_MS : 3 * HOUR_MS
  return dayOf(item) === wallClockAt(run.at, offsets).slice(0, 10) || (at - run.at < ahead && run.at - at < 3 * HOUR_MS)
}

/** Items of one title are run in turn. */
function inTurn(open: readonly Planned[], run: Run): Planned[] {
  return open.filter(each => {
    const alike = open.filter(({ title }) => title === each.title)
    return each === (alike.find(({ at }) => run.at - at <= LATE_MS) ?? alike[0])
  })
}

/** `runs` are oldest first, and `groups` are the entry list's. */
export function slotsOf(
  items: readonly Item[],
  runs: readonly Run[],
  offsets: Offsets,
  groups: readonly string[] = [],
): Slot[] {
  const plan = items.map(item => {
    const title = titleOf(item)
    return { item, at: instantOf(startOf(item), offsets), title, words: words(title), ownWords: words(item.name) }
  })
  const tied = new Map<Item, Pick<Slot, 'session' | 'doubtful'>>()
  const untied = new Map(
    runs
      .filter(({ info }) => !items.some(item => item.session === info.id))
      .map(run => {
        const [named, forCars] = [words(run.info.name ?? run.info.kind), carPoints(plan, run, groups)]
        const reached = plan.filter(each => each.item.session === undefined && inReach(each, run, offsets))
        return [
          run,
          new Map(reached.map(each => [each, forTime(each, run, plan) + forName(each, named) + forCars(each)])),
        ]
      }),
  )
  for (const enough of ENOUGH) {
    for (const [run, points] of untied) {
      const [best, next] = inTurn(
        [...points.keys()].filter(({ item }) => !tied.has(item)),
        run,
      )
        .map(each => ({ item: each.item, sum: points.get(each) ?? 0, off: Math.abs(each.at - run.at) }))
        .sort((a, b) => b.sum - a.sum || a.off - b.off)
      if (!best || best.sum < enough) continue
      tied.set(best.item, { session: run.info, doubtful: best.sum < SURE || best.sum - (next?.sum ?? 0) <= 1 })
      untied.delete(run)
    }
  }
  return plan.map(({ item, at }) => {
    const said = { session: runs.find(({ info }) => info.id === item.session)?.info, doubtful: false }
    return { item, at, ...(tied.get(item) ?? said) }
  })
}

/** Whether an item on the track was due at about this session's time, and has none. */
export function isOpenNear({ item, at, session }: Slot, { startedAt }: SessionInfo): boolean {
  return !session && item.session === undefined && !OFF_TRACK.test(item.name) && Math.abs(startedAt - at) <= LATE_MS
}

function hasBegun({ session }: Slot): boolean {
  return session !== undefined && session.status !== 'waiting'
}

/** Later items have run before it. It was swapped with one that ran early in its place, or with a single one of its own kind. */
function isPutBack(slot: Slot, overtakers: readonly Slot[]): boolean {
  const [only, second] = overtakers
  const early = overtakers.filter(({ at, session }) => {
    const ranAt = session?.startedAt ?? at
    return at - ranAt > 20 * MINUTE_MS && Math.abs(ranAt - slot.at) <= HOUR_MS
  })
  const sameKind = !!only && KINDS.some(kind => words(only.item.name).has(kind) && words(slot.item.name).has(kind))
  return early.some(({ at }) => overtakers.every(each => each.at <= at)) || (sameKind && !second)
}

/** Once the day's running has begun, a session is still to come until it has begun or been passed over, however late. */
export function toCome(slots: readonly Slot[], now: number, offsets: Offsets): Slot[] {
  const today = wallClockAt(now, offsets).slice(0, 10)
  const running = slots.some(slot => hasBegun(slot) && dayOf(slot.item) === today)
  return slots.filter((slot, index) => {
    const { item, at } = slot
    if (hasBegun(slot)) return false
    const overtakers = slots.slice(index + 1).filter(hasBegun)
    const overdue = running && dayOf(item) === today && !OFF_TRACK.test(item.name)
    const ahead = at + (item.minutes ?? USUAL_MINUTES) * MINUTE_MS > now
    if (overtakers.length === 0) return overdue || ahead
    return at > now || (overdue && item.session !== null && isPutBack(slot, overtakers))
  })
}
