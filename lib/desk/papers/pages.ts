import { clubOf } from '../../meeting/club.js'
import type { Papers } from '../../papers/papers.js'
import type { OperatorPages } from '../operator-pages.js'
import { addGridPages } from './grids.js'
import { Issuer } from './issuer.js'
import { addSheetPages } from './sheets.js'

export function addPaperPages(pages: OperatorPages, papers: Papers): void {
  const issuer = new Issuer(papers, () => {
    const { name, logo } = clubOf(pages.records)
    return { club: name ?? undefined, logo: logo?.bytes }
  })
  addSheetPages(pages, issuer)
  addGridPages(pages, issuer)
}
