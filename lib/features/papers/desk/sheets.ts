/** The desk's page for a session's sheets: look at a draft, issue, and issue again. */

import { HttpError } from '../../../base/http-error.js'
import type { ReadableArchive } from '../../../delivery/render/archive-history.js'
import { sessionTitle } from '../../../delivery/render/printing.js'
import { languageName, wordsIn } from '../../../delivery/render/words.js'
import { PDF_TYPE } from '../../../delivery/sheet/print.js'
import { SHEET_LANGUAGES } from '../../../delivery/sheet/sheet.js'
import type { Desk } from '../../../desk/desk.js'
import { sessionsAt } from '../../../desk/desk.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, OperatorPages, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { sessionChoices } from '../../../desk/pages.js'
import type { Session, SessionInfo } from '../../../timing/model/snapshot.js'
import { papersFor, RESULT_PAPERS, type ResultPaper } from '../facts.js'
import { isSameRace } from '../grid.js'
import { issueLines, papersOnNode, sourceAt } from '../pages/list.js'
import { paperTitle } from '../pages/wording.js'
import { type Issue, type Papers, type SessionSource, sourceOf, subjectOf } from '../papers.js'
import { canIssue, type Issuer } from './issuer.js'

const english = wordsIn('en')
/** The Control page watches over the sheets of so many sessions. */
const WATCHED = 30

export function languageIn({ form, desk }: Submitted, issuer: Issuer): string {
  return form.has('language') ? form.choice('language', SHEET_LANGUAGES) : issuer.language(sessionsAt(desk))
}

/** What both of the desk's pages need. */
export function issuingFacts({ desk, session }: Asked, issuer: Issuer): object {
  return {
    over: canIssue(session),
    language: issuer.language(sessionsAt(desk)),
    languages: SHEET_LANGUAGES.map(code => [code, languageName(code)]),
    sessions: sessionChoices(desk),
  }
}

/** The meeting's races that have begun since this session. */
function racesSince(desk: Desk, { meeting, startedAt }: SessionInfo): SessionInfo[] {
  return sessionsAt(desk).filter(
    each => each.meeting === meeting && each.kind === 'race' && each.status !== 'waiting' && each.startedAt > startedAt,
  )
}

/** The issues that are out of date. A grid whose race has begun is how that race started, and stays as it is. */
function dueAgain(desk: Desk, papers: Papers, source: SessionSource, info: SessionInfo): Issue[] {
  const hasRun = ({ grid }: Issue): boolean =>
    !!grid && racesSince(desk, info).some(({ name }) => isSameRace(name ?? '', grid.rules.name))
  return papers.of(source).flatMap(({ issue, validity }) => (validity === 'outdated' && !hasRun(issue) ? issue : []))
}

export function outdatedRemarks(desk: Desk, archive: ReadableArchive, papers: Papers): string[] {
  return sessionsAt(desk)
    .filter(({ id }) => papers.issuesOf(id).length > 0)
    .slice(0, WATCHED)
    .flatMap(({ id }) => sourceAt(desk.channel.newest, archive, id) ?? [])
    .filter(source => dueAgain(desk, papers, source, source.info).length > 0)
    .map(
      ({ info }) =>
        `${sessionTitle(info, english)} has changed since its sheets were issued. Issue them again under Results.`,
    )
}

function paperNamed(session: Session, name: string): ResultPaper {
  const paper = papersFor(session).find(each => each === name)
  if (paper) return paper
  throw new HttpError(
    404,
    `This session has nothing for that sheet. It has: ${papersFor(session).join(', ') || 'none'}.`,
  )
}

export function addSheetPages(pages: OperatorPages, issuer: Issuer): void {
  const { papers } = issuer
  const due = ({ desk, session }: Asked): Issue[] => dueAgain(desk, papers, sourceOf(session), session.info)
  const sheetsPage = (asked: Asked): DeskPage => {
    const { session, desk } = asked
    const listed = papers.of(sourceOf(session))
    const latest = listed.filter(({ validity }) => validity !== 'replaced')
    const facts = {
      ...issuingFacts(asked, issuer),
      papers: papersFor(session).map(paper => ({ paper, title: paperTitle(paper, english) })),
      issues: issueLines(listed, session.info, english, papersOnNode(desk.base, session.info.id)),
      outdated: due(asked).length > 0,
      unprintable: [...new Set(latest.flatMap(({ issue }) => issue.unprintable))],
    }
    return { template: 'papers/desk/sheets', title: 'Sheets', path: '/papers', facts }
  }

  pages.link('Results', '/papers', 'Sheets')
  pages.page('/papers', sheetsPage)
  pages.download('/papers/drafts/:named', async ({ session, named, desk }) => ({
    name: `draft-${session.info.id}-${named}.pdf`,
    type: PDF_TYPE,
    body: await issuer.draft(session, paperNamed(session, named), issuer.language(sessionsAt(desk))),
  }))
  pages.form('/papers', {
    from: sheetsPage,
    async save(submitted) {
      const { form, session, visitor } = submitted
      const language = languageIn(submitted, issuer)
      const chosen = RESULT_PAPERS.filter(paper => form.yes(paper)).map(paper => paperNamed(session, paper))
      form.refuseStrays()
      if (chosen.length === 0) throw new WrongField('classification', 'Tick the sheets to issue.')
      for (const paper of chosen) await issuer.issue(session, () => ({ paper, subject: paper, language }), visitor.name)
    },
  })
  pages.form('/papers/again', {
    from: sheetsPage,
    // A race may have run under another name than its grid's.
    question(submitted) {
      const grids = new Set(due(submitted).flatMap(({ grid }) => grid?.rules.name ?? []))
      return grids.size > 0 && racesSince(submitted.desk, submitted.session.info).length > 0
        ? `This also changes the grid for ${[...grids].join(' and ')}. If that race has run, answer No and issue the sheets by ticking them.`
        : undefined
    },
    async save(submitted) {
      const { session, visitor } = submitted
      for (const issue of due(submitted)) {
        const order = { paper: issue.paper, subject: subjectOf(issue), language: issue.language }
        await issuer.issue(session, () => order, visitor.name)
      }
    },
  })
}
