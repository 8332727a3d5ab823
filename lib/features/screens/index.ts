/** The kiosk, the overlay for television, and the embed. */

import { pageAskedBy, snapshotAskedBy } from '../../delivery/http/asked.js'
import { send } from '../../delivery/http/send.js'
import type { Feature } from '../../site/feature.js'
import { embedPage } from './embed.js'
import { kioskPage } from './kiosk.js'
import { KIOSK_SETUP_PATH, kioskSetupPage } from './kiosk-setup.js'
import { overlayPage } from './overlay.js'

export { SPARED } from './kiosk.js'
export { printTrend } from './team.js'

export const screensFeature: Feature = {
  views: ({ plan }) => [kioskPage(plan.pitLoss), overlayPage, embedPage],
  routes(router, { channel, cache }): void {
    router.get(KIOSK_SETUP_PATH, context => {
      const { query, page } = pageAskedBy(context)
      send(context, kioskSetupPage(cache.site, snapshotAskedBy(context, channel).session, query, page))
    })
  },
}
