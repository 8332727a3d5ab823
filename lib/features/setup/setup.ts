import type { OperatorPages } from '../../desk/operator-pages.js'
import type { Paperwork } from '../meetings/index.js'
import { addAccountPages } from './accounts.js'
import { addChannelPages } from './channels.js'
import { addEventPages } from './event.js'
import { addFeedPages } from './feed.js'
import { addFilePages } from './files.js'
import type { NodeSetup } from './node.js'
import { addRelayPages } from './relay.js'

/** In the order in which a new operator needs them. */
export function addSetupPages(pages: OperatorPages, node: NodeSetup, paperwork: Paperwork): void {
  addFeedPages(pages, node)
  addRelayPages(pages)
  addEventPages(pages, node, paperwork)
  addAccountPages(pages)
  addChannelPages(pages, node)
  addFilePages(pages, node, paperwork.meetings)
}
