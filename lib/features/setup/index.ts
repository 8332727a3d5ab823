/** Setting a node up at the desk: feeds, accounts, channels and files. */
import type { Feature, Host } from '../../site/feature.js'
import { isGiven } from '../../site/plan.js'
import { paperworkOf } from '../meetings/index.js'
import { deskCommands } from './commands.js'
import type { NodeSetup } from './node.js'
import { addSetupPages } from './setup.js'

function feedTroubleOf({ opened, plan }: Host): string | null {
  return opened.feedTrouble() ?? plan.refusals[0] ?? null
}

function setupOf(host: Host): NodeSetup {
  const { given, opened, fixedChannels, settled } = host
  return {
    ...{ fixedChannels, settled, tested: opened.tested, commands: deskCommands(host.plan) },
    settings: () => host.plan,
    isFixed: setting => isGiven(given[setting]),
    feedTrouble: () => feedTroubleOf(host),
  }
}

export const setupFeature: Feature = {
  desk: (pages, host) => addSetupPages(pages, setupOf(host), paperworkOf(host)),
  remarks: host => [feedTroubleOf(host) ?? []].flat(),
}
