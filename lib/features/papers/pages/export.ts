/** A session's papers as files of the static export, each with the stamp that it needs by now. */

import type { PageContext } from '../../../delivery/render/page.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { Session } from '../../../timing/model/snapshot.js'
import { type Papers, sourceOf } from '../papers.js'
import { gridPage } from './grid-page.js'
import { EXPORTED_PAPERS, fileNameOf, issueLine } from './list.js'

export function* paperFiles(
  papers: Papers,
  session: Session,
  t: Translate,
  result: string,
  htmlOf: (page: { template: string; context: PageContext }) => string,
): Generator<readonly [name: string, content: string | Uint8Array]> {
  for (const listed of papers.of(sourceOf(session))) {
    const line = issueLine(listed, session.info, t, EXPORTED_PAPERS)
    const [pdf, { grid }] = [papers.pdf(listed), listed.issue]
    if (pdf) yield [line.pdf, pdf]
    if (grid && line.page) yield [line.page, htmlOf(gridPage(grid, line, session.info, t, result))]
  }
}

/** Every name that an export may have given one of a session's papers. */
export function paperFileNames(papers: Papers, session: string): string[] {
  return papers
    .issuesOf(session)
    .flatMap(issue => [fileNameOf(issue), ...(issue.grid ? [issue.paper + EXPORTED_PAPERS.pageEnding] : [])])
}
