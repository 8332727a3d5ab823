import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { originOf } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { ViewerError } from '../../delivery/render/problem.js'
import { anyText, type Parameters, wholeNumber, withQuery } from '../../delivery/render/query.js'
import { wordsIn } from '../../delivery/render/words.js'
import { pictureOf } from '../../delivery/sheet/picture.js'
import type { Host } from '../../site/feature.js'
import type { Session } from '../../timing/model/snapshot.js'
import { addData, addList, fields } from '../api/index.js'
import { publishStandings, seasonOf } from '../championship/index.js'
import { recordVisit } from '../circuits/index.js'
import { paperworkOf } from '../meetings/index.js'
import { type Career, careersFound, careersIn } from '../register/index.js'
import { type DriverItem, driverData, driverItem } from './data.js'
import { yearOf } from './figures.js'
import { driverPage, driversPage, headlineOf } from './pages.js'
import { type Points, pointsIn } from './points.js'
import { type Entrant, entrantsIn, withEntrants } from './present.js'

type Visit = Awaited<ReturnType<typeof recordVisit>>

/** With `driver`, as a result or an entry list spells them, `meeting` and `number` tell namesakes apart. */
const LIST_PARAMETERS: Parameters = { search: anyText, driver: anyText, meeting: anyText, number: anyText }
const PAGE_PARAMETERS: Parameters = { year: wholeNumber(1800, 9999), rival: anyText, lap: anyText, vs: anyText }

function pointsAt({ cache }: ChannelSite, host: Host, { t, shown: snapshot }: Visit): Points[] {
  return seasonOf(host)
    .all()
    .map(series => publishStandings(series, snapshot.session, cache.archiveAt(snapshot)))
    .flatMap(standings => pointsIn(standings, cache.site.base + standings.path, t))
}

/** Everyone who has run, is running, is entered for the current meeting or has points. */
export async function everyone(site: ChannelSite, host: Host, visit: Visit): Promise<Map<string, Career>> {
  const { meetings } = paperworkOf(host)
  const { id: meeting } = meetings.current(Date.now())
  const { entries } = host.records.read(meetings.entriesOf(meeting))
  const entrants: Entrant[] = [
    ...entries.flatMap(({ drivers, number }) => drivers.map(name => ({ name, meeting, number }))),
    ...entrantsIn(visit.running),
    ...pointsAt(site, host, visit).map(({ name }) => ({ name, meeting: null, number: '' })),
  ]
  return withEntrants(await careersIn(visit.past, visit.register), entrants, visit.register)
}

/** By id or by name. */
function findIn(careers: ReadonlyMap<string, Career>, text: string, { register }: Visit): Career | undefined {
  const found = (): Career[] => careersFound(careers.values(), text)
  return careers.get(register.askedFor(text)) ?? found().find((each, _, all) => all.length === 1 || each.name === text)
}

export function addDriverRoutes(router: Router, site: ChannelSite, host: Host): void {
  const absent = (text: string): ViewerError =>
    new ViewerError(404, `There is no driver "${text.slice(0, 100)}".`, t => t('No driver was found.'))
  const careerAskedBy = async (context: RouterContext, visit: Visit): Promise<Career> => {
    const id = visit.register.askedFor(context.params.id ?? '')
    const career = (await careersIn(visit.past, visit.register)).get(id) ?? (await everyone(site, host, visit)).get(id)
    if (!career) throw absent(context.params.id ?? '')
    return career
  }
  const rivalIn = async (visit: Visit): Promise<Career | undefined> =>
    visit.asked.rival ? findIn(await careersIn(visit.past, visit.register), visit.asked.rival, visit) : undefined

  router.get('/drivers', async context => {
    const visit = await recordVisit(context, site, host, LIST_PARAMETERS)
    const { search, driver, meeting = null, number = '', ...choices } = visit.asked
    const all = await everyone(site, host, visit)
    const named = driver && all.get(visit.register.askedFor(driver, { meeting, number }))
    const found = named ? [named] : careersFound(all.values(), search ?? driver, visit.language)
    const [only] = found
    if (only && found.length === 1 && (named || search))
      context.redirect(withQuery(visit.links.driver(only.id), choices))
    else visit.answer(() => driversPage(found, visit, search ?? driver), String(all.size))
  })
  router.get('/drivers/:id', async context => {
    const visit = await recordVisit(context, site, host, PAGE_PARAMETERS)
    const [career, rival] = [await careerAskedBy(context, visit), await rivalIn(visit)]
    const points = pointsAt(site, host, visit).filter(({ name }) => visit.register.idOf(name) === career.id)
    const open = (id: string): Session => site.cache.pinned(visit.shown, id).session
    const picture = `${originOf(context)}${visit.links.driver(career.id)}/preview.png`
    visit.answer(
      () => driverPage(career, visit, { points, asked: visit.asked, rival, open, picture }),
      picture + JSON.stringify(points),
    )
  })
  router.get('/drivers/:id/preview.png', async context => {
    const { name, tally, outings } = await careerAskedBy(context, await recordVisit(context, site, host))
    const years = new Set([...outings.slice(0, 1), ...outings.slice(-1)].map(yearOf))
    const lines = headlineOf(tally, wordsIn(undefined)).map(([label, count]) => [label, String(count)] as const)
    send(context, await pictureOf({ title: name, about: [...years].join('–'), lines }))
  })

  addList(router, '/api/v1/drivers', { search: anyText }, async (context, { search }) => {
    const { version, past, register } = await recordVisit(context, site, host)
    const careers = await careersIn(past, register)
    const columns = fields<DriverItem>('id', 'name', 'starts', 'wins', 'podiums', 'poles', 'fastestLaps')
    return {
      version,
      list: () => ({ columns, batches: () => [careersFound(careers.values(), search).map(driverItem)] }),
    }
  })
  addData(router, site, '/api/v1/drivers/:id', { rival: anyText }, async context => {
    const visit = await recordVisit(context, site, host, { rival: anyText })
    const [career, rival] = [await careerAskedBy(context, visit), await rivalIn(visit)]
    if (visit.asked.rival && !rival) throw absent(visit.asked.rival)
    return { version: visit.version, data: () => driverData(career, rival, visit) }
  })
}
