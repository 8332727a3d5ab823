import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { ViewerError } from '../../delivery/render/problem.js'
import type { Parameters } from '../../delivery/render/query.js'
import type { Host } from '../../site/feature.js'
import { addData, addList, fields } from '../api/index.js'
import { type HistoryVisit, historyVisit } from '../history/index.js'
import { registerIn } from '../register/index.js'
import { type Circuit, circuitsIn } from './circuits.js'
import type { CircuitScene, RecordItem } from './pages.js'
import { circuitData, circuitItem, circuitPage, circuitsPage, recordItems } from './pages.js'

/** The past, with who is who and what is where. */
export async function recordVisit(
  context: RouterContext,
  site: ChannelSite,
  host: Host,
  parameters?: Parameters,
): Promise<HistoryVisit & CircuitScene> {
  const visit = await historyVisit(context, site, host, parameters)
  const { records, plan } = host
  return { ...visit, circuits: circuitsIn(visit.past, records), register: registerIn(records, plan.name) }
}

function circuitAskedBy({ params: { id = '' } }: RouterContext, { circuits }: CircuitScene): Circuit {
  const circuit = circuits.named(id)
  if (circuit) return circuit
  throw new ViewerError(404, `There is no circuit "${id.slice(0, 100)}".`, t => t('There is nothing at this address.'))
}

export function addCircuitRoutes(router: Router, site: ChannelSite, host: Host): void {
  router.get('/circuits', async context => {
    const visit = await recordVisit(context, site, host)
    visit.answer(() => circuitsPage(visit))
  })
  router.get('/circuits/:id', async context => {
    const visit = await recordVisit(context, site, host)
    const circuit = circuitAskedBy(context, visit)
    visit.answer(() => circuitPage(circuit, visit))
  })
  addList(router, '/api/v1/circuits', {}, async context => {
    const { version, circuits } = await recordVisit(context, site, host)
    const columns = fields<Record<string, unknown>>('id', 'name', 'metres')
    return { version, list: () => ({ columns, batches: () => [circuits.venues.map(circuitItem)] }) }
  })
  addList(router, '/api/v1/circuits/:id/records', {}, async context => {
    const visit = await recordVisit(context, site, host)
    const circuit = circuitAskedBy(context, visit)
    const columns = {
      ...fields<RecordItem>('layout', 'class', 'kind', 'ms', 'kmh', 'number', 'driver', 'make', 'date', 'session'),
      drivers: ({ drivers }: RecordItem) => drivers.join(' / '),
    }
    return { version: visit.version, list: () => ({ columns, batches: () => [recordItems(circuit, visit)] }) }
  })
  addData(router, site, '/api/v1/circuits/:id', {}, async context => {
    const visit = await recordVisit(context, site, host)
    const circuit = circuitAskedBy(context, visit)
    return { version: visit.version, data: () => circuitData(circuit, visit) }
  })
}
