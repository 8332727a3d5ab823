import { setImmediate as breathe } from 'node:timers/promises'
import type { Logger } from 'pino'
import { Damaged } from '../base/checksum.js'
import type { Log, Stored } from '../store/log/log.js'
import { type Origin, packCheckpoint, type SignedEntry, unpackCheckpoint, unpackEntry } from '../store/log/packing.js'
import { emptySnapshot } from '../timing/changes/fold.js'
import type { Entry } from '../timing/model/entry.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import { type Archivist, endsSession } from './archivist.js'
import { History } from './history.js'
import { historyStart, rebuildHistory } from './rebuild-history.js'
import { refold } from './refold.js'
import { Skipped } from './skipped.js'

/** An entry, folded. */
export interface Step extends SignedEntry, Stored {
  readonly snapshot: Snapshot
}

/** A place in the log, with all that is known there. */
interface Place {
  snapshot: Snapshot
  /** The most recent writer last. */
  readonly origins: Map<string, number>
}

/** There is no entry where the snapshot comes from a checkpoint. */
type Listener = (snapshot: Snapshot, entry: Entry | null) => void

const WRITERS_REMEMBERED = 1000
/** Folding an entry costs by the row, so a restart takes about as long with 150 cars as with 22. */
const CHECKPOINT_ROWS = 50_000
const CHECKPOINT_BYTES = 4 * 1024 * 1024

/** Folds the log into snapshots, and moves only forwards, whatever becomes of the log. */
export class Follower {
  readonly history: History
  readonly skipped: Skipped
  readonly #log: Log
  readonly #archivist: Archivist
  readonly #logger: Logger
  readonly #listener: Listener
  #place: Place = { snapshot: emptySnapshot(), origins: new Map() }
  /** The newest checkpoint at the start: what came before it is in the archive. */
  #archivedUpTo: number = 0
  #lastSeenCheckpoint: number = 0
  /** How much has happened since the last checkpoint. At 1, the next is due. */
  #owed: number = 0

  constructor(log: Log, archivist: Archivist, logger: Logger, listener: Listener) {
    this.history = new History(this.newest)
    this.skipped = new Skipped(logger)
    this.#log = log
    this.#archivist = archivist
    this.#logger = logger
    this.#listener = listener
  }

  get newest(): Snapshot {
    return this.#place.snapshot
  }

  /** The sequence number of a writer's last entry. */
  sequenceOf(writer: string): number {
    return this.#place.origins.get(writer) ?? 0
  }

  /** Takes an entry that this node has just appended. */
  accept(step: Step): void {
    this.#advance(this.#place, step)
  }

  async catchUp(): Promise<void> {
    let place = this.newest.version === 0 ? await this.#start() : this.#place
    const bridged: Set<number> = new Set()
    for (;;) {
      const { head, entries } = await this.#log.read(place.snapshot.version)
      if (head < this.newest.version) {
        this.#logger.warn(`The log ends at version ${head}, before this node. Seeding it from here.`)
        await this.seed()
        place = this.#place
        continue
      }
      if (head === this.newest.version) return
      const chained = entries.length > 0 && entries.every(stored => this.#refold(place, stored))
      if (!chained && place.snapshot.version < head) place = await this.#bridge(place.snapshot.version, bridged)
      if (head === this.newest.version) return
      await breathe()
    }
  }

  async seed(): Promise<void> {
    await this.#log.seed(this.checkpoint())
    this.#lastSeenCheckpoint = this.newest.version
  }

  async checkpointIfDue(): Promise<void> {
    if (this.#owed < 1 || !this.#archivist.upToDate) return
    this.#owed = 0
    const known = this.#lastSeenCheckpoint
    this.#lastSeenCheckpoint = (await this.#log.checkpoints()).at(-1) ?? 0
    // Another node that writes has made one meanwhile.
    if (this.#lastSeenCheckpoint > known) return
    this.#lastSeenCheckpoint = this.newest.version
    await this.#log.save(this.checkpoint())
  }

  checkpoint(): Stored {
    const { snapshot, origins } = this.#place
    return { version: snapshot.version, bytes: packCheckpoint({ snapshot, origins: [...origins] }) }
  }

  /** Completes the history of a lone node, which has started from its newest checkpoint. */
  async rebuildHistory(closing: AbortSignal): Promise<void> {
    if (this.#log.shared) return
    await rebuildHistory(this.#log, this.#logger, this.history, this.#archivedUpTo, closing).catch((error: unknown) =>
      this.#logger.error({ err: error }, 'Cannot rebuild the last ten minutes, so a TV delay starts out shorter.'),
    )
  }

  /** A node of a cluster rebuilds its history first, since the others serve meanwhile. */
  async #start(): Promise<Place> {
    const versions = await this.#log.checkpoints()
    this.#archivedUpTo = versions.at(-1) ?? 0
    this.#lastSeenCheckpoint = this.#archivedUpTo
    return this.#restore(this.#log.shared ? historyStart(versions) : this.#archivedUpTo)
  }

  /** The next entry does not follow `version`: the log was trimmed or seeded past it, or has lost it. */
  async #bridge(version: number, bridged: Set<number>): Promise<Place> {
    const versions = await this.#log.checkpoints()
    const nearest = versions.find(later => later > version) ?? versions.at(-1) ?? 0
    if (bridged.has(nearest))
      throw new Damaged(`The log has a hole after version ${version}, and no checkpoint past it.`)
    bridged.add(nearest)
    return this.#restore(nearest)
  }

  async #restore(version: number): Promise<Place> {
    const bytes = await this.#log.checkpoint(version)
    if (!bytes) return { snapshot: emptySnapshot(), origins: new Map() }
    const { snapshot, origins } = unpackCheckpoint(bytes)
    const place = { snapshot, origins: new Map(origins) }
    if (version > this.newest.version) {
      this.history.add(snapshot, this.newest.version === 0 ? -1 : version)
      this.#place = place
      this.#listener(snapshot, null)
    }
    return place
  }

  #refold(place: Place, stored: Stored): boolean {
    const signed = unpackEntry(stored.bytes)
    const snapshot = refold(place.snapshot, signed.entry, this.#logger, this.skipped)
    if (!snapshot) return false
    this.#advance(place, { ...signed, ...stored, snapshot })
    return true
  }

  #advance(place: Place, { entry, origin, snapshot, bytes }: Step): void {
    const before = place.snapshot
    const isNews = snapshot.version > this.newest.version
    place.snapshot = snapshot
    remember(place.origins, origin)
    if (!isNews) return
    this.#place = place
    this.history.add(snapshot, entry.previous)
    if (snapshot.version > this.#archivedUpTo) {
      this.#archivist.note(before, entry, snapshot)
      this.#owed += endsSession(before, snapshot) ? 1 : shareOfCheckpoint(snapshot, bytes)
    }
    this.#listener(snapshot, entry)
  }
}

function shareOfCheckpoint({ session }: Snapshot, entry: Uint8Array): number {
  const rows = Math.min(Math.max(session.rows.length, 40), 1000)
  return rows / CHECKPOINT_ROWS + entry.length / CHECKPOINT_BYTES
}

function remember(origins: Map<string, number>, [writer, sequence]: Origin): void {
  origins.delete(writer)
  origins.set(writer, sequence)
  if (origins.size > WRITERS_REMEMBERED) origins.delete(origins.keys().next().value as string)
}
