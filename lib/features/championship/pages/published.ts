/** A championship as it stands, for pages that are not live: the search for a driver, the export and the PDF. */

import type { PageContext } from '../../../delivery/render/page.js'
import { type Query, withQuery } from '../../../delivery/render/query.js'
import { type Site, stillScene } from '../../../delivery/render/view.js'
import { printSheet } from '../../../delivery/sheet/print.js'
import { emptySnapshot } from '../../../timing/changes/fold.js'
import type { Session } from '../../../timing/model/snapshot.js'
import type { Letterhead } from '../../club/index.js'
import type { Standing } from '../scoring/championship.js'
import type { PastSessions } from '../scoring/scorer.js'
import type { Series } from '../scoring/series.js'
import { standingsParts } from './page.js'
import { standingsSheet } from './sheet.js'

export interface PublishedStandings {
  readonly id: string
  readonly name: string | null
  /** Of its live page, below the channel's base. */
  readonly path: string
  readonly drivers: readonly Standing[]
  page(site: Site, query: Query, pdfHref: string): { readonly template: string; readonly context: PageContext }
  pdf(club: Letterhead, language: string | undefined): Promise<Uint8Array>
}

/** `shown` is the session on show, which is not in the archive yet. */
export function publishStandings(
  { id, name, scorer }: Series,
  shown: Session | undefined,
  archive?: PastSessions,
  after?: number,
): PublishedStandings {
  const championship = { ...scorer.with(shown, archive, after), race: null, raceOutsideCalendar: false }
  return {
    id,
    name,
    path: withQuery('/championship', { championship: id }),
    drivers: championship.drivers,
    page(site: Site, query: Query, pdfHref: string): { template: string; context: PageContext } {
      const scene = stillScene(site, shown ?? emptySnapshot().session, query)
      const still = Object.fromEntries(standingsParts(scene, championship).map(part => [part.id, part.html]))
      return { template: 'championship/page', context: { title: name ?? scene.t('Championship'), still, pdfHref } }
    },
    async pdf(club: Letterhead, language: string | undefined): Promise<Uint8Array> {
      const issued = { issuedAt: Date.now(), utcOffsetMinutes: shown?.info.utcOffsetMinutes ?? null }
      return (await printSheet({ ...standingsSheet(championship, club, language), ...issued }, 'viewers')).pdf
    },
  }
}
