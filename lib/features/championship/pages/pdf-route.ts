/** `/championship.pdf`: printed once for each state of the standings, however many ask. */

import type Router from '@koa/router'
import { LRUCache } from 'lru-cache'
import { pageAskedBy, snapshotAskedBy } from '../../../delivery/http/asked.js'
import type { ChannelSite } from '../../../delivery/http/channel-site.js'
import { send } from '../../../delivery/http/send.js'
import { ViewerError } from '../../../delivery/render/problem.js'
import { Rendition } from '../../../delivery/render/rendition.js'
import { PDF_TYPE } from '../../../delivery/sheet/print.js'
import type { Records } from '../../../store/records/records.js'
import { clubOf } from '../../club/index.js'
import type { Series } from '../scoring/series.js'
import { CHAMPIONSHIP_PARAMETER, roundAsked, seriesAsked } from './page.js'
import { publishStandings } from './published.js'
import { standingsSheet } from './sheet.js'

export function addStandingsPdf(
  router: Router,
  { channel, cache }: ChannelSite,
  all: readonly Series[],
  records: Records,
): void {
  const printed = new LRUCache<string, Promise<Rendition>>({ max: 30 })
  router.get('/championship.pdf', async context => {
    const { query } = pageAskedBy(context, CHAMPIONSHIP_PARAMETER)
    const series = seriesAsked(all, query)
    if (!series)
      throw new ViewerError(404, 'This channel has no championship.', t => t('No championship has been set up here'))
    const snapshot = snapshotAskedBy(context, channel)
    const archive = cache.archiveAt(snapshot)
    const after = roundAsked(query)
    const club = clubOf(records)
    const sheet = standingsSheet(series.scorer.with(snapshot.session, archive, after), club, query.lang)
    const key = JSON.stringify([series.id, { ...sheet, logo: club.logo?.file }])
    const print = async (): Promise<Rendition> =>
      new Rendition(await publishStandings(series, snapshot.session, archive, after).pdf(club, query.lang), {
        'Content-Type': PDF_TYPE,
        'Content-Disposition': `inline; filename="${series.id}.pdf"`,
        'X-Content-Type-Options': 'nosniff',
        Vary: 'Accept-Encoding, Accept-Language',
      })
    const rendition = printed.get(key) ?? print()
    printed.set(key, rendition)
    rendition.catch(() => printed.delete(key))
    send(context, await rendition)
  })
}
