/** Issued sheets, as the public may see them. */

import type { ReadableArchive } from '../../../delivery/render/archive-history.js'
import { printTimeOfDay } from '../../../delivery/render/printing.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { SessionInfo, Snapshot } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { type Issue, type Listed, type SessionSource, sourceOf, subjectOf } from '../papers.js'
import { paperTitle, printStatus, printValidity } from './wording.js'

export interface IssueLine {
  readonly title: string
  /** Such as "Issue 2 · Official · 2026-05-03 14:21". */
  readonly about: string
  /** Why it no longer stands. Empty where it does. */
  readonly warning: string
  readonly at: number
  readonly pdf: string
  /** The latest issue of a grid has a page too. */
  readonly page: string | null
}

/** Where a session's papers are: below this folder, with this ending on a page's name. */
export interface PaperLinks {
  readonly folder: string
  readonly pageEnding: string
}

export const EXPORTED_PAPERS: PaperLinks = { folder: '', pageEnding: '.html' }

export function papersOnNode(base: string, session: string): PaperLinks {
  return { folder: `${base}/sessions/${session}/papers/`, pageEnding: '' }
}

export function gridPageOf(paper: string, links: PaperLinks): string {
  return links.folder + paper + links.pageEnding
}

export function fileNameOf({ paper, number }: Issue): string {
  return `${paper}-${number}.pdf`
}

/** A session as a viewer at this snapshot knows it, without reading it from the disk. None if it is hidden. */
export function sourceAt(
  { session }: Pick<Snapshot, 'session'>,
  archive: ReadableArchive,
  id: string,
): (SessionSource & { readonly info: SessionInfo }) | undefined {
  const info = id === session.info.id ? session.info : archive.cover(id)?.info
  if (!info || info.hidden) return undefined
  return info === session.info
    ? { ...sourceOf(session), info }
    : { id, stamp: info, info, session: () => archive.session(id) }
}

export function issueLine({ issue, validity }: Listed, info: SessionInfo, t: Translate, links: PaperLinks): IssueLine {
  const { number, official, at, paper, grid } = issue
  const when = `${trackDate(at, info.utcOffsetMinutes)} ${printTimeOfDay(at, info).replace(/:\d\d\b(?!:)/, '')}`
  return {
    title: [paperTitle(subjectOf(issue), t), grid?.rules.class].filter(Boolean).join(' · '),
    about: [t('Issue {number}', { number }), printStatus(official, t), when].join(' · '),
    warning: printValidity(validity, number, t),
    at,
    pdf: links.folder + fileNameOf(issue),
    page: grid && validity !== 'replaced' ? gridPageOf(paper, links) : null,
  }
}

/** Paper by paper, each with its latest issue first. */
export function issueLines(listed: readonly Listed[], info: SessionInfo, t: Translate, links: PaperLinks): IssueLine[] {
  const papers = [...new Set(listed.map(({ issue }) => issue.paper))]
  return papers
    .flatMap(paper => listed.filter(({ issue }) => issue.paper === paper).reverse())
    .map(each => issueLine(each, info, t, links))
}
