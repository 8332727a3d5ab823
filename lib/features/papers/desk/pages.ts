import type { OperatorPages } from '../../../desk/operator-pages.js'
import type { Ranking } from '../../../site/feature.js'
import { clubOf } from '../../club/index.js'
import type { Papers } from '../papers.js'
import { addGridPages } from './grids.js'
import { Issuer } from './issuer.js'
import { addSheetPages } from './sheets.js'

export function addPaperPages(pages: OperatorPages, papers: Papers, rankings: () => readonly Ranking[]): void {
  const issuer = new Issuer(papers, () => {
    const { name, logo } = clubOf(pages.records)
    return { club: name ?? undefined, logo: logo?.bytes }
  })
  addSheetPages(pages, issuer)
  addGridPages(pages, issuer, rankings)
}
