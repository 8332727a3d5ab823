/** The sheets that a session has issued, format 2. A grid names its drivers, and can be withdrawn. */
import type { GridRulesV1, IssueV1, StarterV1 } from './v1.js'

export interface StarterV2 extends StarterV1 {
  /** Where `name` is a team's. */
  readonly drivers?: readonly string[]
}

export interface IssueV2 extends Omit<IssueV1, 'files' | 'grid'> {
  readonly files: IssueV1['files'] & { readonly withdrawn?: string }
  readonly grid?: { readonly rules: GridRulesV1; readonly starters: readonly StarterV2[] }
  readonly withdrawnAt?: number
}

export interface IssuesV2 {
  /** Oldest first. */
  readonly issues: readonly IssueV2[]
}
