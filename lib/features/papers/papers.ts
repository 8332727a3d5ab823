/** The sheets that a channel has issued, and whether each still stands. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf, StaleRevision } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { Session } from '../../timing/model/snapshot.js'
import { factsOf, type ResultPaper, type Subject } from './facts.js'
import type { Grid } from './grid.js'
import type { IssuesV1 } from './stored/v1.js'
import type { IssuesV2, IssueV2 } from './stored/v2.js'

export type Issue = IssueV2
/** `outdated` is the latest issue of a paper, where the session has changed since. */
export type Validity = keyof Issue['files']

export interface Listed {
  readonly issue: Issue
  readonly validity: Validity
}

/** A session, and an object that is another whenever it has changed: so an archived one need not be read again. */
export interface SessionSource {
  readonly id: string
  readonly stamp: object
  session(): Session | undefined
}

/** A grid that stands. */
export interface PublishedGrid {
  readonly session: string
  readonly paper: string
  readonly grid: Grid
}

const ISSUES: RecordKind<IssuesV2> = {
  name: 'issues',
  format: new StoredFormat('issues', [(old: IssuesV1): IssuesV2 => old]),
  empty: { issues: [] },
  lists: { issues: ({ session, paper, number, at }: Issue) => `${session} ${paper} ${number} ${at}` },
}

const verdicts: WeakMap<object, Map<string, boolean>> = new WeakMap()

export function sourceOf(session: Session): SessionSource {
  return { id: session.info.id, stamp: session, session: () => session }
}

export function subjectOf({ paper, grid }: Issue): Subject {
  return grid?.rules ?? (paper as ResultPaper)
}

function stillStands(issue: Issue, source: SessionSource): boolean {
  const known = verdicts.get(source.stamp) ?? new Map<string, boolean>()
  verdicts.set(source.stamp, known)
  const key = `${issue.paper} ${issue.facts}`
  if (!known.has(key)) {
    const session = source.session()
    // A grid is the same grid once the session that set it has become official.
    known.set(key, !!session && factsOf(session, subjectOf(issue), issue.grid && issue.official) === issue.facts)
  }
  return !!known.get(key)
}

function isWithdrawn({ withdrawnAt }: Issue, until: number): boolean {
  return withdrawnAt !== undefined && withdrawnAt <= until
}

export class Papers {
  readonly #records: Records
  readonly #channel: string

  constructor(records: Records, channel: string) {
    this.#records = records
    this.#channel = channel
  }

  /** Oldest first. Until a session issues again, it has what it issued when one record held the whole channel's. */
  issuesOf(session: string): readonly Issue[] {
    const own = this.kindOf(session)
    if (this.#records.revision(own) > 0) return this.#records.read(own).issues
    return this.#records.read(recordOf(ISSUES, this.#channel)).issues.filter(issue => issue.session === session)
  }

  kindOf(session: string): RecordKind<IssuesV2> {
    return recordOf(ISSUES, this.#channel, session)
  }

  latest(session: string, paper: string): Issue | undefined {
    return this.issuesOf(session).findLast(issue => issue.paper === paper)
  }

  /** Oldest first. `until` is the instant that a delayed viewer has reached. */
  of(source: SessionSource, until: number = Number.POSITIVE_INFINITY): Listed[] {
    const issues = this.issuesOf(source.id).filter(({ at }) => at <= until)
    const latest = new Map(issues.map(issue => [issue.paper, issue]))
    const validityOf = (issue: Issue): Validity => {
      if (latest.get(issue.paper) !== issue) return 'replaced'
      return isWithdrawn(issue, until) ? 'withdrawn' : stillStands(issue, source) ? 'current' : 'outdated'
    }
    return issues.map(issue => ({ issue, validity: validityOf(issue) }))
  }

  /** In the order in which they were first published. */
  gridsOf(sessions: readonly { readonly id: string }[], until: number = Number.POSITIVE_INFINITY): PublishedGrid[] {
    const issues = sessions.flatMap(({ id }) => this.issuesOf(id)).filter(({ grid, at }) => grid && at <= until)
    const latest = new Map(issues.sort((a, b) => a.at - b.at).map(issue => [`${issue.session} ${issue.paper}`, issue]))
    return [...latest.values()].flatMap(issue => {
      const { session, paper, grid } = issue
      return grid && !isWithdrawn(issue, until) ? { session, paper, grid } : []
    })
  }

  /** It is missing only from a damaged data folder. A grid from before they could be withdrawn has no such stamp. */
  pdf({ issue: { files }, validity }: Listed): Buffer | undefined {
    return this.#records.file(files[validity] ?? files.outdated)
  }

  /** The number is printed on the sheet, so one that another node has taken meanwhile is refused. */
  async add(issue: Omit<Issue, 'files'>, pdfs: ReadonlyMap<Validity, Uint8Array>): Promise<void> {
    const files: Partial<Record<Validity, string>> = {}
    for (const [validity, pdf] of pdfs) files[validity] = await this.#records.addFile(pdf)
    await this.#records.change(this.kindOf(issue.session), () => {
      if ((this.latest(issue.session, issue.paper)?.number ?? 0) !== issue.number - 1) throw new StaleRevision()
      return { issues: [...this.issuesOf(issue.session), { ...issue, files: files as Issue['files'] }] }
    })
  }

  /** For good: to stand again, it is published again. */
  withdraw({ session, paper }: Pick<Issue, 'session' | 'paper'>, at: number): Promise<void> {
    return this.#records.change(this.kindOf(session), () => {
      const latest = this.latest(session, paper)
      return { issues: this.issuesOf(session).map(issue => (issue === latest ? { withdrawnAt: at, ...issue } : issue)) }
    })
  }
}
