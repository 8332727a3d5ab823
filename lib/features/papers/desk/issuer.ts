/** Prints a session's papers and gives them their numbers. */

import pLimit from 'p-limit'
import { HttpError } from '../../../base/http-error.js'
import { isOver } from '../../../delivery/render/printing.js'
import { wordsIn } from '../../../delivery/render/words.js'
import { printCopies, printSheet } from '../../../delivery/sheet/print.js'
import type { Session, SessionInfo } from '../../../timing/model/snapshot.js'
import { digestOf, factsOf, type Subject } from '../facts.js'
import { gridOf } from '../grid.js'
import { type Head, sheetOf } from '../pages/compose.js'
import { printValidity } from '../pages/wording.js'
import type { Papers, Validity } from '../papers.js'

export interface Order {
  readonly paper: string
  readonly subject: Subject
  readonly language: string
}

const MOST_UNPRINTABLE = 20
/** So that a button pressed twice finds the first issue, and makes no second. */
const inTurn = pLimit(1)

export function canIssue({ info }: Session): boolean {
  return isOver(info) || info.unfinished
}

export class Issuer {
  readonly papers: Papers
  readonly #head: () => Omit<Head, 'language'>

  constructor(papers: Papers, head: () => Omit<Head, 'language'>) {
    this.papers = papers
    this.#head = head
  }

  /** That of the last sheet, so that it is chosen once. */
  language(sessions: readonly SessionInfo[]): string {
    const issues = sessions.flatMap(({ id }) => this.papers.issuesOf(id).at(-1) ?? [])
    return issues.sort((a, b) => a.at - b.at).at(-1)?.language ?? 'en'
  }

  async draft(session: Session, subject: Subject, language: string): Promise<Buffer> {
    const sheet = await sheetOf(session, subject, { ...this.#head(), language }, Date.now())
    return Buffer.from((await printSheet({ ...sheet, stamp: wordsIn(language)('Draft, not issued') })).pdf)
  }

  /** Makes no new issue where the latest would be the same. */
  issue(session: Session, order: () => Order, author: string): Promise<void> {
    if (!canIssue(session))
      throw new HttpError(409, 'This session is not over. Wait for the timekeeper, or end it on the Control page.')
    return inTurn(() => this.#issue(session, order(), author))
  }

  async #issue(session: Session, { paper, subject, language }: Order, author: string): Promise<void> {
    const { id, status } = session.info
    const at = Date.now()
    const sheet = await sheetOf(session, subject, { ...this.#head(), language }, at)
    const facts = factsOf(session, subject)
    const head = digestOf([language, sheet.club, sheet.event, sheet.about, sheet.logo?.length])
    const latest = this.papers.latest(id, paper)
    if (latest?.facts === facts && latest.head === head && !latest.withdrawnAt) return

    const number = (latest?.number ?? 0) + 1
    const grid = typeof subject === 'string' ? undefined : gridOf(session, subject)
    const validities: Validity[] = ['current', 'outdated', 'replaced', ...(grid ? ['withdrawn' as const] : [])]
    const stamps = validities.map(each => printValidity(each, number, wordsIn(language)))
    const copies = await printCopies({ ...sheet, issue: number }, stamps)
    const unprintable = copies[0]?.unprintable.slice(0, MOST_UNPRINTABLE) ?? []
    await this.papers.add(
      {
        session: id,
        paper,
        number,
        at,
        author,
        official: status === 'official',
        language,
        facts,
        head,
        unprintable,
        grid,
      },
      new Map(copies.map(({ pdf }, index) => [validities[index] as Validity, pdf])),
    )
  }
}
