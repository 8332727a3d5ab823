/** Championships: from a season file or made at the desk, and scored live. */
import type { Feature, Host } from '../../site/feature.js'
import { perChannel } from '../../site/feature.js'
import { addChampionshipPages } from './desk/pages.js'
import type { SeasonFile } from './files/season-file.js'
import type { OpenSeason } from './open-season.js'
import { logRemarks, openSeason } from './open-season.js'
import { championshipDocuments, championshipPage } from './pages/page.js'
import { addStandingsPdf } from './pages/pdf-route.js'
import { pointsChanged } from './scoring/consequences.js'

export { type Effect, effectsOf } from './effects.js'
export { standingsOrder } from './order.js'
export { type PublishedStandings, publishStandings } from './pages/published.js'

declare module '../../site/plan.js' {
  interface ChannelSettings {
    readonly season?: SeasonFile
  }
}

export const seasonOf: (host: Host) => OpenSeason = perChannel(openSeason)

export const championshipFeature: Feature = {
  start: host => logRemarks(seasonOf(host), host),
  menu: { path: '/championship', name: t => t('Championship'), unpinned: true },
  ownShape: host => seasonOf(host).shape(),
  views: host => [championshipPage(seasonOf(host).all())],
  documents: host => championshipDocuments(seasonOf(host).all()),
  routes: (router, site, host) => addStandingsPdf(router, site, seasonOf(host).all(), host.records),
  desk: (pages, host) => addChampionshipPages(pages, seasonOf(host).all),
  remarks: host => seasonOf(host).remarks(),
  consequences: (host, before, after) =>
    pointsChanged(seasonOf(host).all(), host.archive, host.channel.newest.session, before, after),
}
