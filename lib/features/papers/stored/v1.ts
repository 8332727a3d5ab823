/** The sheets that a channel has issued. Items are only ever added. */

export interface GridPenaltyV1 {
  /** A row's key. */
  readonly car: string
  readonly type: 'places' | 'back' | 'pit-lane' | 'withdrawn'
  /** 0 for any other type than `places`. */
  readonly places: number
  readonly reason: string
}

/** What the operator asked for. */
export interface GridRulesV1 {
  /** The race that the grid is for. */
  readonly name: string
  readonly by: 'best-lap' | 'second-best-lap' | 'finishing-order'
  readonly class: string | null
  readonly reversed: number
  readonly penalties: readonly GridPenaltyV1[]
}

export interface StarterV1 {
  readonly car: string
  /** `null` for a car that starts from the pit lane, or is withdrawn. */
  readonly place: number | null
  readonly number: string
  readonly name: string
  readonly team: string | null
  readonly class: string | null
  /** The lap that it is ranked by. */
  readonly ms: number | null
}

export interface IssueV1 {
  readonly session: string
  /** `classification`, `classes`, `laps`, `chart`, or `grid1`, `grid2` and so on. */
  readonly paper: string
  /** From 1, for each paper of each session. */
  readonly number: number
  readonly at: number
  readonly author: string
  readonly official: boolean
  readonly language: string
  /** Digests: of what the sheet states, and of its head and language. */
  readonly facts: string
  readonly head: string
  /** The meeting's files: the PDF as it was issued, and the same with each stamp that it may come to need. */
  readonly files: { readonly current: string; readonly outdated: string; readonly replaced: string }
  /** The texts with letters that the font lacks. */
  readonly unprintable: readonly string[]
  readonly grid?: { readonly rules: GridRulesV1; readonly starters: readonly StarterV1[] }
}

export interface IssuesV1 {
  /** Oldest first. */
  readonly issues: readonly IssueV1[]
}
