/** How the stewards made a result that no feed gave. */

export interface Source {
  readonly id: string
  readonly name: string
}

export interface Making {
  /**
   * `parts` and `time` sum laps and then times, and `time` asks for a finish in each. `best-lap` and `in-turn` merge
   * qualifying groups.
   */
  readonly by: 'parts' | 'time' | 'points' | 'best-lap' | 'in-turn' | 'hand'
  /** The sessions that it stands for, oldest first. */
  readonly from: readonly Source[]
  /** What a heat pays, from the winner down. Where that rises, the fewest points win. */
  readonly scale?: readonly number[]
  /** The session whose order parts cars that are level on points. */
  readonly ties?: Source
  /** What was typed. */
  readonly text?: string
}

export interface Made extends Making {
  /** By the cars' keys. */
  readonly points: readonly (readonly [key: string, points: number])[]
}
