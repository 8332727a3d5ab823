/** The one ordered log of a channel. It keeps bytes by version, and knows nothing of what they say. */
import { ENTRY } from './stored/format.js'

/** Of entries and checkpoints alike. It rises with any change that an older release would misread. */
export const LOG_FORMAT: number = ENTRY.version

/** Entries older than the oldest of these are dropped. */
export const CHECKPOINTS_KEPT = 6

export const PAGE_ENTRIES = 500

/** An entry or a checkpoint. */
export interface Stored {
  readonly version: number
  readonly bytes: Uint8Array
}

export interface Page {
  /** The version that the next entry must follow: 0 in a new log. */
  readonly head: number
  readonly entries: readonly Stored[]
}

/** `conflict`: the head is not `previous`. `fenced`: another node has taken the lease. */
export type Outcome = 'appended' | 'conflict' | 'fenced'

export type Lease = 'mine' | 'taken' | 'vacant'

export interface LogStatus {
  readonly head: number
  /** When any node last heard the feed: 0 if none ever has. */
  readonly heardAt: number
  readonly lease: Lease
}

export interface Log {
  readonly identity: string
  /** Whether other nodes write to it too. */
  readonly shared: boolean
  /** All or nothing, and only if the head is `previous` and, where `fenced`, the lease is no other node's. */
  append(previous: number, entries: readonly Stored[], fenced: boolean): Promise<Outcome>
  read(after: number): Promise<Page>
  /** Calls back when another node has appended. It may miss an entry, which `heartbeat` then shows. */
  follow(listener: (head: number) => void): void
  /** Whether the log up to `version` would outlive the machine: it is on the disk, or on a replica if there is one. */
  secure(version: number): Promise<boolean>
  /** Their versions, oldest first. */
  checkpoints(): Promise<number[]>
  checkpoint(version: number): Promise<Uint8Array | undefined>
  /** Adds a checkpoint at an entry that the log holds, and trims the log. */
  save(checkpoint: Stored): Promise<void>
  /** Brings a log that has fallen behind a node up to that node's checkpoint. A log that is not behind ignores it. */
  seed(checkpoint: Stored): Promise<void>
  /** Called a few times a second: tells when this node last heard the feed, and asks for or renews the lease. */
  heartbeat(heardAt: number, candidate: boolean): Promise<LogStatus>
  /** Called each second: what the operator must mend, though entries are still taken. */
  inspect(): Promise<string | null>
  /** Also gives up the lease. */
  close(): Promise<void>
}

/** A fault that waiting will not cure. */
export class UnusableLog extends Error {}

export function checkFormat(format: number, place: string): void {
  if (format <= LOG_FORMAT) return
  throw new UnusableLog(
    `The log in ${place} has format ${format}, and this release reads format ${LOG_FORMAT}. Upgrade Livetiming.`,
  )
}
