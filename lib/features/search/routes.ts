import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { coversAt } from '../../delivery/http/shown-sessions.js'
import { anyText, type Query } from '../../delivery/render/query.js'
import type { Host } from '../../site/feature.js'
import type { Cover } from '../../store/archive/record.js'
import { addList, coverData, fields } from '../api/index.js'
import { recordVisit } from '../circuits/index.js'
import { everyone } from '../drivers/index.js'
import { type Meeting, paperworkOf } from '../meetings/index.js'
import { careersIn } from '../register/index.js'
import { resultsPage, searchPage } from './pages.js'
import { RESULT_COLUMNS, RESULT_FILTERS, ResultFilter, type ResultItem, resultItems } from './results.js'

type Visit = Awaited<ReturnType<typeof recordVisit>>

const SESSIONS_A_BATCH = 200

async function filterOf(query: Query, visit: Visit): Promise<() => ResultFilter> {
  const careers = await careersIn(visit.past, visit.register)
  return () => new ResultFilter(query, visit, careers)
}

function* inBatches(covers: readonly Cover[]): Generator<object[]> {
  for (let at = 0; at < covers.length; at += SESSIONS_A_BATCH)
    yield covers.slice(at, at + SESSIONS_A_BATCH).map(coverData)
}

export function addSearchRoutes(router: Router, site: ChannelSite, host: Host): void {
  const coversOf = (context: RouterContext): Cover[] => coversAt(site, snapshotAskedBy(context, site.channel))

  router.get('/search', async context => {
    const visit = await recordVisit(context, site, host, { search: anyText })
    const careers = await everyone(site, host, visit)
    const meetings = (): Meeting[] => paperworkOf(host).meetings.all(coversOf(context).map(({ info }) => info))
    visit.answer(() => searchPage(visit.asked.search, careers.values(), meetings(), visit), String(careers.size))
  })
  router.get('/results', async context => {
    const visit = await recordVisit(context, site, host, { ...RESULT_FILTERS, before: anyText })
    const filter = await filterOf(visit.asked, visit)
    visit.answer(() => resultsPage(filter(), visit.asked, visit))
  })

  addList(router, '/api/v1/results', RESULT_FILTERS, async (context, query) => {
    const visit = await recordVisit(context, site, host)
    const makeFilter = await filterOf(query, visit)
    return {
      version: visit.version,
      large: !query.driver && !query.meeting && !query.year,
      list: () => {
        const filter = makeFilter()
        function* batches(): Generator<ResultItem[]> {
          for (const summary of filter.summaries()) yield resultItems(summary, visit)
        }
        return { columns: RESULT_COLUMNS, batches, warnings: filter.warnings }
      },
    }
  })
  addList(router, '/api/v1/sessions', RESULT_FILTERS, async (context, query) => {
    // The plain list waits for no summary.
    const visit = Object.keys(RESULT_FILTERS).some(name => query[name])
      ? await recordVisit(context, site, host)
      : undefined
    const makeFilter = visit && (await filterOf(query, visit))
    const all = coversOf(context)
    const revisions = all.reduce((sum, { revision }) => sum + revision + 1, 0)
    return {
      version: `${snapshotAskedBy(context, site.channel).version}.${revisions}.${all.at(-1)?.info.id}.${visit?.version}`,
      list: () => {
        const filter = makeFilter?.()
        const picked = filter?.picksCars && new Set([...filter.summaries()].map(({ info }) => info.id))
        const covers = all.filter(({ info }) => (picked ? picked.has(info.id) : (filter?.hasSession(info) ?? true)))
        const columns = fields<Record<string, unknown>>(
          'id',
          'meeting',
          'date',
          'name',
          'kind',
          'status',
          'event',
          'track',
          'cars',
        )
        return { columns, batches: () => inBatches(covers), warnings: filter?.warnings }
      },
    }
  })
}
