/** Keeps a season's championship for one channel, working it out again only when something that scores has changed. */
import type { Row, SessionInfo } from '../../../timing/model/snapshot.js'
import { withAliases } from './aliases.js'
import { slotOf } from './calendar.js'
import { type Championship, championshipOf, type Race, resultsOf } from './championship.js'
import { outcomeOf } from './classification.js'
import type { RaceResult, Season } from './season.js'

export interface PastSessions {
  /** A session's info is a new object whenever the session has changed. */
  list(): readonly SessionInfo[]
  session(id: string): Race | undefined
}

/** What follows from one state of the races that count. */
interface Scored {
  readonly sources: readonly unknown[]
  championship?: Championship
  results?: RaceResult[]
}

/** Viewers with a delay are a state or two behind the others. */
const STATES_HELD = 4

export class Scorer {
  readonly #season: Season
  readonly #archive: PastSessions | undefined
  /** Only the rows, which are a small part of a session. */
  readonly #archived: WeakMap<SessionInfo, readonly Row[]> = new WeakMap()
  #scored: readonly Scored[] = []
  #withoutCopies: Season

  constructor(season: Season, archive?: PastSessions) {
    this.#season = withAliases(season)
    this.#withoutCopies = this.#season
    this.#archive = archive
  }

  get season(): Season {
    return this.#season
  }

  /** A delayed viewer is given the archive as it stood. */
  with(shown?: Race, archive: PastSessions | undefined = this.#archive): Championship {
    const scored = this.#scoredFor(shown, archive)
    scored.championship ??= championshipOf(this.seasonWith(shown, archive), this.pastRaces(archive), shown)
    return scored.championship
  }

  results(shown: Race | undefined): RaceResult[] {
    const scored = this.#scoredFor(shown, this.#archive)
    scored.results ??= resultsOf(this.seasonWith(shown), this.pastRaces(), shown)
    return scored.results
  }

  /** Without its copies of the sessions that are at hand, so that a ruling on one, or hiding it, counts. */
  seasonWith(shown: Race | undefined, archive: PastSessions | undefined = this.#archive): Season {
    const { results } = this.#season
    if (!results.some(({ copyOf }) => copyOf)) return this.#season
    const atHand = new Set([...(archive?.list() ?? []), ...(shown ? [shown.info] : [])].map(({ id }) => id))
    const kept = results.filter(({ copyOf }) => !copyOf || !atHand.has(copyOf))
    const held = this.#withoutCopies.results
    if (kept.length !== held.length || kept.some((result, at) => result !== held[at]))
      this.#withoutCopies = { ...this.#season, results: kept }
    return this.#withoutCopies
  }

  /** Those of the archive that the calendar knows. */
  pastRaces(archive: PastSessions | undefined = this.#archive): Race[] {
    const listed = archive?.list().filter(info => slotOf(this.#season, info)) ?? []
    return listed.map(info => ({ info, rows: this.#rowsOf(info, archive) }))
  }

  #scoredFor(shown: Race | undefined, archive: PastSessions | undefined): Scored {
    const past = archive?.list().filter(info => info.id !== shown?.info.id && slotOf(this.#season, info)) ?? []
    const sources = [this.#bearingOf(shown), this.seasonWith(shown, archive), past.length, ...past]
    const scored = this.#scored.find(held => sources.every((source, at) => source === held.sources[at])) ?? { sources }
    this.#scored = [scored, ...this.#scored.filter(held => held !== scored)].slice(0, STATES_HELD)
    return scored
  }

  /** What the session on show means to the standings. Of a race that does not count, they say only that it is on. */
  #bearingOf(shown: Race | undefined): string {
    if (shown?.info.kind !== 'race' || shown.rows.length === 0) return 'no race'
    const slot = slotOf(this.#season, shown.info)
    if (!slot) return 'another race'
    const { id, status, flag, unfinished } = shown.info
    return (
      JSON.stringify([slot, id, status, flag === 'chequered', unfinished]) + outcomeOf(shown.rows, this.#season.rules)
    )
  }

  #rowsOf(info: SessionInfo, archive: PastSessions | undefined): readonly Row[] {
    const rows = this.#archived.get(info) ?? archive?.session(info.id)?.rows ?? []
    this.#archived.set(info, rows)
    return rows
  }
}
