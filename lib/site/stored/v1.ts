/** What was set at the desk for one channel. A flag of the same name wins, and what is absent was never set. */
export interface SettingsV1 {
  readonly event?: string
  /** An IANA name. */
  readonly timezone?: string
  readonly classifiedPercent?: number
  /** As the flag's values, such as `race=position,name`. */
  readonly columns?: readonly string[]
  /** GeoJSON. */
  readonly circuit?: UploadV1
  /** As they were typed. A file's path is relative to the node's folder for feeds. */
  readonly feed?: readonly string[]
  /** A built-in format's name. A mapping wins over it. */
  readonly format?: string
  readonly mapping?: UploadV1
  readonly encoding?: string
  readonly kind?: 'race' | 'practice' | 'qualifying' | 'warmup'
  readonly allow?: readonly string[]
  readonly token?: string
}

export interface UploadV1 {
  /** The id of a file of the meeting. */
  readonly file: string
  readonly name: string
}

/** The names of the further channels that were added at the desk. */
export type ChannelsV1 = readonly string[]
