import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { pageAskedBy, wantsText } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { sessionIdOf } from '../../delivery/http/shown-sessions.js'
import { dataHeaders } from '../../delivery/render/cache.js'
import { sessionTitle } from '../../delivery/render/printing.js'
import { Rendition } from '../../delivery/render/rendition.js'
import { stillScene, versionOf } from '../../delivery/render/view.js'
import type { Host } from '../../site/feature.js'
import type { Session } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { addData, infoData } from '../api/index.js'
import { effectsOf, seasonOf } from '../championship/index.js'
import { recordVisit } from '../circuits/index.js'
import { careersIn } from '../register/index.js'
import { linksOnNode } from '../results/index.js'
import { TABLE_TOPICS } from '../table/index.js'
import { factsPage } from './page.js'
import { raceFacts } from './race.js'
import { settingOf } from './setting.js'
import { chaptersOf, type Facts, factsText } from './wording.js'

const TEXT = 'text/plain; charset=utf-8'

interface Asked {
  readonly visit: Awaited<ReturnType<typeof recordVisit>>
  readonly version: string
  readonly current: boolean
  session(): Session
  facts(): Facts
}

export function factsData(facts: Facts, { info }: Session): object {
  return { session: infoData(info), ...facts }
}

export function addFactRoutes(router: Router, site: ChannelSite, host: Host): void {
  const { cache } = site
  /** A session's facts are worked out once, for all its languages and forms. */
  const worked = new WeakMap<Session, { readonly version: string; readonly facts: Facts }>()
  const askedBy = async (context: RouterContext): Promise<Asked> => {
    const visit = await recordVisit(context, site, host)
    const careers = await careersIn(visit.past, visit.register)
    const { shown } = visit
    const snapshot = cache.pinned(shown, sessionIdOf(site, shown, context.params.id ?? ''))
    const version = `${visit.version}.${versionOf({ topics: TABLE_TOPICS }, snapshot)}`
    const facts = (): Facts => {
      const { session } = snapshot
      const known = worked.get(session)
      if (known?.version === version) return known.facts
      const championships = effectsOf(seasonOf(host).all(), session, cache.archiveAt(shown))
      const made = { ...raceFacts(session), ...settingOf(session, visit, careers), championships }
      worked.set(session, { version, facts: made })
      return made
    }
    return { visit, version, current: snapshot === shown, session: () => snapshot.session, facts }
  }
  const sendText = (context: RouterContext, { visit: { t, language }, version, session, facts }: Asked): void => {
    const make = (): Rendition => {
      const { info } = session()
      const title = [sessionTitle(info, t), info.event ?? info.track, sessionDate(info)].filter(Boolean).join(' · ')
      const headers = { ...dataHeaders(TEXT), Vary: 'Accept-Encoding, Accept-Language, Accept, User-Agent' }
      return new Rendition(factsText(title, chaptersOf(facts(), session(), t), t), headers)
    }
    send(context, cache.once(`facts ${context.path} ${version} ${language}`, make))
  }

  router.get('/sessions/:id/summary', async context => {
    const asked = await askedBy(context)
    if (wantsText(context)) return sendText(context, asked)
    const { visit, version, current, session, facts } = asked
    const { base } = cache.site
    visit.answer(() => {
      const scene = stillScene(cache.site, session(), pageAskedBy(context).query)
      return factsPage(facts(), scene, linksOnNode(cache.site, session().info.id, current), visit, base)
    }, version)
  })
  router.get('/api/v1/sessions/:id/summary.txt', async context => sendText(context, await askedBy(context)))
  addData(router, site, '/api/v1/sessions/:id/summary', {}, async context => {
    const { version, session, facts } = await askedBy(context)
    return { version, data: () => factsData(facts(), session()) }
  })
}
