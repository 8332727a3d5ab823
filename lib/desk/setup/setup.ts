import type { Paperwork } from '../../features/meetings/index.js'
import type { OperatorPages } from '../operator-pages.js'
import { addAccountPages } from './accounts.js'
import { addChannelPages } from './channels.js'
import { addEventPages } from './event.js'
import { addFeedPages } from './feed.js'
import { addFilePages } from './files.js'
import type { NodeSetup } from './node.js'

/** In the order in which a new operator needs them. */
export function addSetupPages(pages: OperatorPages, node: NodeSetup, paperwork: Paperwork): void {
  addFeedPages(pages, node)
  addEventPages(pages, node, paperwork)
  addAccountPages(pages)
  addChannelPages(pages, node)
  addFilePages(pages, node, paperwork.meetings)
}
