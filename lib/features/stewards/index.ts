/** Results that the stewards make: parts joined, heats summed, groups merged, or typed by hand. */
import { type Feature, type Host, perChannel } from '../../site/feature.js'
import { seasonOf, standingsOrder } from '../championship/index.js'
import { paperworkOf } from '../meetings/index.js'
import { addCombinePages } from './desk/combine.js'
import { addTypePages } from './desk/type.js'
import { Keeper } from './keeper.js'

const keeperOf: (host: Host) => Keeper = perChannel(host => new Keeper(host))

export const stewardsFeature: Feature = {
  start: host => keeperOf(host).start(),
  desk(pages, host): void {
    addCombinePages(pages, keeperOf(host))
    addTypePages(pages, paperworkOf(host))
  },
  remarks: host => keeperOf(host).remarks(),
  rankings: host =>
    seasonOf(host)
      .all()
      .map(series => ({
        id: series.id,
        name: series.name ?? series.id,
        order: () => standingsOrder(series, host.channel.newest.session),
      })),
}
