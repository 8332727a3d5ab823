import { fragmentBetween } from '../../lib/delivery/render/parts.js'
import { sceneOf } from '../../lib/delivery/render/view.js'
import { liveDocuments } from '../../lib/features/api/live-documents.js'
import { FEATURES } from '../../lib/features/index.js'
import { livePage as tablePage } from '../../lib/features/table/page.js'
import { atomDocument } from '../../lib/features/ticker/atom.js'
import { tickerDocument } from '../../lib/features/ticker/page.js'

export const SITE = { base: '', epoch: 'test', columns: {}, menu: FEATURES.flatMap(feature => feature.menu ?? []) }

export const sceneFor = (subject, field, query = {}) => sceneOf(SITE, subject, field.snapshot(), query)
export const partsOf = (view, field, query = {}) => view.parts(sceneFor(view, field, query))
export const htmlOf = (view, field, query = {}) => fragmentBetween(undefined, partsOf(view, field, query))
/** What a view says, without its markup. */
export const textOf = (view, field, query = {}) => htmlOf(view, field, query).replace(/(<[^>]*>|&nbsp;|\s)+/g, ' ')

/** As a node has them. */
export const livePage = tablePage(FEATURES.flatMap(feature => feature.panel ?? []))
export const storyDocuments = [
  tickerDocument,
  atomDocument,
  liveDocuments.find(({ path }) => path === '/api/v1/messages'),
]
