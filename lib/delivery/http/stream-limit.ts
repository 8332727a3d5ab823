/** Counts a node's streams over all its channels, and says when there is no room for another. */

const WHEN_FULL_SECONDS = 60
const LEAST_SECONDS = 2
/** How many streams the other nodes are asked to take on in a second. */
const RETURNS_A_SECOND = 1000

export class StreamLimit {
  streams = 0
  turnedAway = 0
  readonly #most: number
  #closedFor: number | undefined

  constructor(most: number) {
    this.#most = most
  }

  /** For about how many seconds a newcomer should poll instead, if at all. */
  get pollSeconds(): number | undefined {
    return this.#closedFor ?? (this.streams >= this.#most ? WHEN_FULL_SECONDS : undefined)
  }

  /** Gives the seconds over which those inside should spread their return. */
  close(): number {
    this.#closedFor = Math.max(LEAST_SECONDS, Math.round(this.streams / RETURNS_A_SECOND))
    return this.#closedFor
  }
}
