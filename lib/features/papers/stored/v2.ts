/** The sheets that a session has issued, format 2. A grid names its drivers, can be withdrawn, and can go by standings or a ballot. */
import type { GridRulesV1, IssueV1, StarterV1 } from './v1.js'

export interface GridRulesV2 extends Omit<GridRulesV1, 'by'> {
  readonly by: GridRulesV1['by'] | 'standings' | 'ballot'
  readonly seed?: string
  /** As they stood when the grid was made. `cars` are the keys of the rows that they rank, leader first. */
  readonly standings?: { readonly id: string; readonly name: string; readonly cars: readonly string[] }
}

export interface StarterV2 extends StarterV1 {
  /** Where `name` is a team's. */
  readonly drivers?: readonly string[]
}

export interface IssueV2 extends Omit<IssueV1, 'files' | 'grid'> {
  readonly files: IssueV1['files'] & { readonly withdrawn?: string }
  readonly grid?: { readonly rules: GridRulesV2; readonly starters: readonly StarterV2[] }
  readonly withdrawnAt?: number
}

export interface IssuesV2 {
  /** Oldest first. */
  readonly issues: readonly IssueV2[]
}
