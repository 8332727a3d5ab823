/** The sheets that a channel has issued, and whether each still stands. */

import type { RecordKind } from '../store/records/kind.js'
import { recordOf, StaleRevision } from '../store/records/kind.js'
import type { Records } from '../store/records/records.js'
import { StoredFormat } from '../stored/format.js'
import type { IssuesV1, IssueV1 } from '../stored/issues/v1.js'
import type { Session } from '../timing/model/snapshot.js'
import { factsOf, type ResultPaper, type Subject } from './facts.js'

export type Issue = IssueV1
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

const ISSUES: RecordKind<IssuesV1> = { name: 'issues', format: new StoredFormat('issues'), empty: { issues: [] } }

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
    known.set(key, !!session && factsOf(session, subjectOf(issue)) === issue.facts)
  }
  return !!known.get(key)
}

export class Papers {
  readonly #records: Records
  readonly #document: RecordKind<IssuesV1>

  constructor(records: Records, channel: string) {
    this.#records = records
    this.#document = recordOf(ISSUES, channel)
  }

  /** Of every session, hidden ones too, oldest first. */
  issues(): readonly Issue[] {
    return this.#records.read(this.#document).issues
  }

  latest(session: string, paper: string): Issue | undefined {
    return this.issues().findLast(issue => issue.session === session && issue.paper === paper)
  }

  /** Oldest first. `until` is the instant that a delayed viewer has reached. */
  of(source: SessionSource, until: number = Number.POSITIVE_INFINITY): Listed[] {
    const issues = this.issues().filter(({ session, at }) => session === source.id && at <= until)
    const latest = new Map(issues.map(issue => [issue.paper, issue]))
    return issues.map(issue => ({
      issue,
      validity: latest.get(issue.paper) !== issue ? 'replaced' : stillStands(issue, source) ? 'current' : 'outdated',
    }))
  }

  /** It is missing only from a damaged data folder. */
  pdf({ issue, validity }: Listed): Buffer | undefined {
    return this.#records.file(issue.files[validity])
  }

  /** The number is printed on the sheet, so one that another node has taken meanwhile is refused. */
  async add(issue: Omit<Issue, 'files'>, pdfs: Readonly<Record<Validity, Uint8Array>>): Promise<void> {
    const files = {
      current: await this.#records.addFile(pdfs.current),
      outdated: await this.#records.addFile(pdfs.outdated),
      replaced: await this.#records.addFile(pdfs.replaced),
    }
    await this.#records.change(this.#document, ({ issues }) => {
      if ((this.latest(issue.session, issue.paper)?.number ?? 0) !== issue.number - 1) throw new StaleRevision()
      return { issues: [...issues, { ...issue, files }] }
    })
  }
}
