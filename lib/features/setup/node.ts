/** What the set-up pages need of the node that they run in. */

import type { Readable } from 'node:stream'
import type { Upload } from '../../desk/uploads.js'
import type { TestedFeeds } from '../../site/tested-feeds.js'
import type { Kind } from '../../timing/model/reading.js'

export interface DeskCommands {
  /** Gives what the command printed, a line each. */
  importFile(
    file: Upload,
    beside: readonly Upload[],
    flags: Readonly<Record<string, string | undefined>>,
  ): Promise<string[]>
  /** Both give a zip file. */
  backUp(withRecordings: boolean): Promise<Readable>
  exportSite(lang: string | undefined): Promise<Readable>
}

/** The settings that the desk offers, under the names of their flags. */
export interface Settings {
  readonly event?: string
  readonly timezone?: string
  readonly classifiedPercent?: number
  readonly columns: readonly string[]
  readonly circuit?: unknown
  readonly feed: readonly string[]
  readonly format?: string
  readonly encoding?: string
  readonly kind?: Kind
  readonly allow: readonly string[]
  readonly token?: string
}

export interface NodeSetup {
  /** As they are in force. */
  settings(): Settings & { readonly poll: number; readonly feedFolder?: string }
  /** Whether a flag, a variable or the config file gives it. */
  isFixed(setting: keyof Settings): boolean
  /** Those of the config file, and the default one. */
  readonly fixedChannels: readonly string[]
  /** Why the desk's feeds are not open. */
  feedTrouble(): string | null
  /** Resolves once every change so far is in force on this node. */
  settled(): Promise<void>
  readonly tested: TestedFeeds
  readonly commands: DeskCommands
}
