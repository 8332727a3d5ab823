/** An event as it was told, as JSON in lmdb. Its key is the version of its entry, and its place among that entry's. */
export interface EventV1 {
  readonly format: 1
  readonly type: string
  readonly at: number
  readonly session: string
  /** The keys and the classes of the cars that it is about. */
  readonly cars: readonly string[]
  readonly classes: readonly (string | null)[]
  /** As the API describes it for the type. */
  readonly data: object
}
