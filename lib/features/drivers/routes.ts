import type Router from '@koa/router'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { anyText } from '../../delivery/render/query.js'
import type { Series } from '../championship/index.js'
import { publishStandings } from '../championship/index.js'
import type { Paperwork } from '../meetings/index.js'
import { meetingVisit, resultsOf } from '../meetings/index.js'
import { driversPage } from './drivers.js'
import type { Points } from './points.js'
import { pointsIn } from './points.js'
export function addDriverRoutes(
  router: Router,
  channelSite: ChannelSite,
  paperwork: Paperwork,
  championships: readonly Series[],
): void {
  router.get('/drivers', async context => {
    const visit = meetingVisit(context, channelSite, paperwork, { driver: anyText, search: anyText })
    const scene = await visit.scene()
    const { snapshot, covers, sight } = visit
    const results = await resultsOf(
      covers.map(({ info }) => info),
      sight.open,
    )
    const points = (): Points[] =>
      championships
        .map(series => publishStandings(series, snapshot.session, channelSite.cache.archiveAt(snapshot)))
        .flatMap(standings => pointsIn(standings, scene.site.base + standings.path, scene.t))
    visit.answer(() => driversPage(scene, results, points(), visit.page))
  })
}
