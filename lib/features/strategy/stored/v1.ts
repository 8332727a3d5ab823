/** The operator's limits on a driver's time at the wheel, in milliseconds. */
export type DriverLimitsV1 = readonly {
  /** `null` for every class that has no limit of that kind of its own. */
  readonly class: string | null
  readonly least?: number
  readonly most?: number
  readonly stretch?: number
}[]
