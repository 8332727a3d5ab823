/** Keeps a season's championship for one channel, working it out again only when something that scores has changed. */

import type { Session, SessionInfo } from '../../../timing/model/snapshot.js'
import { type Championship, championshipOf } from './championship.js'
import { finishesOf, outcomeOf } from './classification.js'
import { type Proposal, proposalsOf } from './proposals.js'
import { type Counted, countedOf, matters, type Timed } from './results.js'
import type { Naming } from './roll.js'
import type { Season } from './season.js'

export interface PastSessions {
  /** A session's info is a new object whenever the session has changed. */
  list(): readonly SessionInfo[]
  session(id: string): Session | undefined
}

/** What follows from one state of the sessions that count. */
interface Scored {
  readonly sources: readonly unknown[]
  readonly counted: Counted
  /** By the round after which they stand. */
  readonly championships: Map<number | undefined, Championship>
  proposals?: readonly Proposal[]
}

/** Viewers with a delay are a state or two behind the others. */
const STATES_HELD = 4

export class Scorer {
  readonly season: Season
  readonly naming: Naming | undefined
  readonly #archive: PastSessions | undefined
  /** Only their results, which are a small part of a session. */
  readonly #archived: WeakMap<SessionInfo, Timed> = new WeakMap()
  readonly #shown: WeakMap<Session, Timed> = new WeakMap()
  #scored: readonly Scored[] = []

  constructor(season: Season, archive?: PastSessions, naming?: Naming) {
    this.naming = naming
    this.season = season
    this.#archive = archive
  }

  /** A delayed viewer is given the archive as it stood. `after` leaves out the rounds beyond it. */
  with(shown?: Session, archive: PastSessions | undefined = this.#archive, after?: number): Championship {
    const { counted, championships } = this.#scoredFor(shown, archive)
    const round = after && Math.min(after, counted.results.at(-1)?.round ?? 1)
    const championship =
      championships.get(round) ?? championshipOf(counted, shown?.rows.length ? shown.info : undefined, round)
    championships.set(round, championship)
    return championship
  }

  counted(shown: Session | undefined): Counted {
    return this.#scoredFor(shown, this.#archive).counted
  }

  proposals(shown: Session | undefined): readonly Proposal[] {
    const scored = this.#scoredFor(shown, this.#archive)
    scored.proposals ??= proposalsOf(this.season, scored.counted.results)
    return scored.proposals
  }

  #scoredFor(shown: Session | undefined, archive: PastSessions | undefined): Scored {
    const listed = archive?.list().filter(info => info.id !== shown?.info.id) ?? []
    const past = listed.filter(info => matters(this.season, info))
    const copied = new Set(this.season.results.flatMap(({ copyOf }) => copyOf ?? []))
    const atHand = [...listed, ...(shown ? [shown.info] : [])].map(({ id }) => id).filter(id => copied.has(id))
    const live = shown && this.#ofShown(shown)
    const sources = [this.#bearingOf(shown, live), atHand.join(), past.length, ...past]
    const scored = this.#scored.find(held => sources.every((source, at) => source === held.sources[at])) ?? {
      sources,
      counted: countedOf(
        this.season,
        past.map(info => this.#ofArchived(info, archive)),
        live,
        new Set(atHand),
        this.naming,
      ),
      championships: new Map(),
    }
    this.#scored = [scored, ...this.#scored.filter(held => held !== scored)].slice(0, STATES_HELD)
    return scored
  }

  /** What the session on show means to the standings. Of a race that does not count, they say only that it is on. */
  #bearingOf(shown: Session | undefined, live: Timed | undefined): string {
    if (!live) return shown?.info.kind === 'race' && shown.rows.length > 0 ? 'another race' : 'no race'
    const { id, name, kind, meeting, event, track, startedAt, status, flag, unfinished } = live.info
    const about = [id, name, kind, meeting, event, track, startedAt, status, flag === 'chequered', unfinished]
    return JSON.stringify(about) + outcomeOf(live.finishes, this.season)
  }

  #timed(info: SessionInfo, session: Session | undefined): Timed {
    if (!session?.rows.length) return { info, finishes: [], classes: null }
    const classes = [...new Set(session.rows.flatMap(row => row.class ?? []))].sort()
    const finishes = finishesOf(session, this.season).map(finish => {
      const seat = { meeting: info.meeting, number: finish.number ?? '' }
      return { ...finish, drivers: finish.drivers.map(name => this.naming?.(name, seat) ?? name) }
    })
    return { info, finishes, classes }
  }

  #ofShown(shown: Session): Timed | undefined {
    if (shown.rows.length === 0 || !matters(this.season, shown.info)) return undefined
    const timed = this.#shown.get(shown) ?? this.#timed(shown.info, shown)
    this.#shown.set(shown, timed)
    return timed
  }

  #ofArchived(info: SessionInfo, archive: PastSessions | undefined): Timed {
    const timed = this.#archived.get(info) ?? this.#timed(info, archive?.session(info.id))
    this.#archived.set(info, timed)
    return timed
  }
}
