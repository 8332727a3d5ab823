/** Many viewers: all of one live page, or the mix of a race day. */
import { awaitNewest, compare } from './check.js'
import { connectionOf } from './connection.js'
import { bodyAt, textOf } from './fetch-body.js'
import {
  type Entry,
  LEAVES_AFTER_MS,
  LONGEST_DELAY_SECONDS,
  type Plan,
  PROGRAMS,
  RaceDay,
  RELOADS_EVERY_MS,
  WITHOUT_SCRIPT,
} from './mix.js'
import { Reader, type Reading } from './reader.js'
import { type Page, Screens } from './screens.js'
import { Tally } from './tally.js'
import type { Connection, Line, Site } from './transport.js'
import { type Habit, type Venue, Viewer, type Visit } from './viewer.js'

/** The share of the crowd with each bad habit, from 0 to 1. */
export type Habits = Readonly<Partial<Record<Exclude<Habit, 'steady'>, number>>>

export const MIXES = ['alike', 'race-day'] as const
export type Mix = (typeof MIXES)[number]

export interface CrowdOptions extends Pick<Venue, 'form' | 'onUpdate'> {
  readonly mix?: Mix
  readonly seed?: number
}

const TICK_MS = 100
const SETTLE_EVERY_MS = 2000
const JOINING_AT_ONCE = 100
const GOLDEN_RATIO = 0.618_033_988_75
/** Viewers who differ cannot share the work of keeping a screen, so in a mix only so many keep theirs. */
const CHECKED_IN_A_MIX = 30

/** Spreads each habit evenly over the order of joining. */
function habitOf(index: number, habits: Habits): Habit {
  let place = (index * GOLDEN_RATIO) % 1
  for (const habit of ['slow', 'stalled', 'reconnecting'] as const) {
    place -= habits[habit] ?? 0
    if (place < 0) return habit
  }
  return 'steady'
}

export class Crowd {
  readonly tally: Tally = new Tally()
  readonly viewers: Viewer[] = []
  readonly #site: Site
  readonly #options: CrowdOptions
  readonly #venue: Venue
  readonly #front: Plan
  readonly #readers: Reader[] = []
  readonly #connections: Set<Connection> = new Set()
  readonly #joining: Set<Promise<unknown>> = new Set()
  readonly #timers: NodeJS.Timeout[]
  /** What it asks for itself is no viewer's cost. */
  readonly #ownLine: Line
  #raceDay: RaceDay | undefined
  #base = ''
  #checked = 0
  #comingAndGoing: NodeJS.Timeout | undefined

  constructor(site: Site, options: CrowdOptions = {}) {
    this.#site = site
    this.#options = options
    this.#venue = { screens: new Screens(), tally: this.tally, form: options.form, onUpdate: options.onUpdate }
    this.#front = { path: site.url.pathname + site.url.search }
    this.#ownLine = this.#connect(this.#front, { bytes: 0 }).line()
    const tick = (): void => {
      const now = Date.now()
      for (const viewer of this.viewers) viewer.tick(now)
    }
    this.#timers = [setInterval(tick, TICK_MS), setInterval(() => void this.settle(), SETTLE_EVERY_MS)]
  }

  get polling(): number {
    return this.viewers.filter(viewer => !viewer.streaming).length
  }

  /** Throws if the page cannot be opened at all. */
  async gather(count: number, habits: Habits = {}, signal?: AbortSignal): Promise<void> {
    const { mix, seed = 1 } = this.#options
    const { origin, pathname } = this.#site.url
    const cannotOpen = (error: Error): never => {
      throw new Error(`Cannot open ${origin}${pathname}: ${error.message}.`)
    }
    this.#base = (await this.#freshLoad(this.#front).catch(cannotOpen)).base
    if (mix === 'race-day') {
      const fieldAt = (query: string): Promise<Entry[]> =>
        bodyAt(this.#ownLine, `${this.#base}/api/v1/live/rows${query}`).then(
          body => JSON.parse(textOf(body)),
          cannotOpen,
        )
      this.#raceDay = new RaceDay(this.#base, await fieldAt(''), seed, await fieldAt(`?delay=${LONGEST_DELAY_SECONDS}`))
    }
    let next = 0
    const queue = async (): Promise<void> => {
      while (next < count && !signal?.aborted) await this.#join(this.#newVisit(habitOf(next++, habits)))
    }
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, queue))
    if (this.#raceDay) this.#beginRaceDay(this.#raceDay, count)
  }

  reconnectWithin(ms: number): void {
    for (const viewer of this.viewers) viewer.reconnectAt(Date.now() + Math.random() * ms)
  }

  /** Brings the tally's delays up to date. */
  settle(): Promise<void> {
    return this.tally.delays.settle((view, since) =>
      bodyAt(this.#ownLine, `${this.#base}/changes?view=${view}&since=${since}`)
        .then(body => JSON.parse(textOf(body)))
        .catch(() => undefined),
    )
  }

  /** Holds viewers to a fresh load, and gives how long the last took to reach the newest version by itself. */
  async verify(): Promise<number | null> {
    const { viewers, tally } = this
    clearInterval(this.#comingAndGoing)
    await Promise.all(this.#joining)
    for (const viewer of viewers) viewer.reform()
    const began = performance.now()
    const checked = viewers.filter(({ visit }) => visit.checked)
    const eachPage = (check: typeof compare): Promise<unknown> =>
      Promise.all(
        [...new Set(checked.map(({ visit }) => visit.plan))].map(plan =>
          check(
            checked.filter(({ visit }) => visit.plan === plan),
            () => this.#freshLoad(plan),
            tally,
          ),
        ),
      )
    try {
      await eachPage(awaitNewest)
      const caughtUpMs = Math.round(performance.now() - began)
      await eachPage(compare)
      return caughtUpMs
    } catch (error) {
      tally.error(`the fresh load failed: ${(error as Error).message}`)
      return null
    }
  }

  close(): void {
    for (const timer of [...this.#timers, this.#comingAndGoing]) clearInterval(timer)
    for (const each of [...this.viewers, ...this.#readers, ...this.#connections]) each.close()
  }

  #connect({ language }: Plan, meter: { bytes: number } = this.tally): Connection {
    const connection = connectionOf({ site: this.#site, meter, language })
    this.#connections.add(connection)
    return connection
  }

  #hangUp(connection: Connection): void {
    connection.close()
    this.#connections.delete(connection)
  }

  #newVisit(habit: Habit): Visit {
    const plan = this.#raceDay?.viewer() ?? this.#front
    const connection = this.#connect(plan)
    const checked = !this.#raceDay || this.#checked < CHECKED_IN_A_MIX
    if (checked) this.#checked++
    return { plan, habit, checked, connection, pulls: connection.line(), stream: connection.line() }
  }

  #arrive(habit: Habit): Promise<Viewer | undefined> {
    this.tally.arrivals++
    return this.#join(this.#newVisit(habit), true)
  }

  #join(visit: Visit, withAssets = false): Promise<Viewer | undefined> {
    const open = async (): Promise<Viewer> => {
      const began = Date.now()
      const page = await this.#load(visit.pulls, visit.plan)
      for (const path of withAssets ? page.assets : []) await bodyAt(visit.pulls, path)
      const viewer = new Viewer(this.#venue, visit, page, began)
      this.viewers.push(viewer)
      return viewer
    }
    const joining = open()
      .catch((error: Error) => {
        this.#hangUp(visit.connection)
        return void this.tally.error(`a page failed: ${error.message}`)
      })
      .finally(() => this.#joining.delete(joining))
    this.#joining.add(joining)
    return joining
  }

  #beginRaceDay(raceDay: RaceDay, count: number): void {
    const { chance } = raceDay
    const read = ({ share, everyMs }: { share: number } & Pick<Reading, 'everyMs'>, planOf: () => Plan): void => {
      for (const plan of Array.from({ length: Math.ceil(count * share) }, planOf)) {
        const reading = { pathAfter: () => plan.path, everyMs }
        this.#readers.push(new Reader(this.#connect(plan), reading, this.tally, chance.between(0, everyMs)))
      }
    }
    read(WITHOUT_SCRIPT, () => raceDay.reader())
    read(PROGRAMS, () => raceDay.program())
    this.#comingAndGoing = setInterval(() => {
      const dueOnceIn = (ms: number): number => Math.floor((count * TICK_MS) / ms + chance.between(0, 1))
      const oneLeaves = (): Visit | undefined => {
        const [viewer] = this.viewers.splice(chance.whole(0, this.viewers.length - 1), 1)
        viewer?.close()
        return viewer?.visit
      }
      for (const visit of Array.from({ length: dueOnceIn(RELOADS_EVERY_MS) }, oneLeaves)) if (visit) this.#reload(visit)
      for (const visit of Array.from({ length: dueOnceIn(LEAVES_AFTER_MS) }, oneLeaves)) if (visit) this.#replace(visit)
    }, TICK_MS)
  }

  #reload(visit: Visit): void {
    this.tally.reloads++
    void this.#join(visit)
  }

  #replace({ connection, checked, habit }: Visit): void {
    this.#hangUp(connection)
    if (checked) this.#checked--
    void this.#arrive(habit)
  }

  #freshLoad(plan: Plan): Promise<Page> {
    const connection = this.#connect(plan, { bytes: 0 })
    return this.#load(connection.line(), plan).finally(() => this.#hangUp(connection))
  }

  async #load(line: Line, { path }: Plan): Promise<Page> {
    const page = this.#venue.screens.open(await bodyAt(line, path))
    if (!page) throw new Error('it is not a live page of Livetiming')
    return page
  }
}
