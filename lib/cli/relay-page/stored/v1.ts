/** `settings.json`: what the relay's page was told, format 1. */
export interface RelaySettingsV1 {
  readonly version: 1
  /** Counts up with each change, so that a form from before one is refused. */
  readonly revision: number
  readonly code?: string
  readonly feed?: {
    readonly address: string
    readonly allow: readonly string[]
    readonly encoding?: string
    readonly format?: string
  }
}
