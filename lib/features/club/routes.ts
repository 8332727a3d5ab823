import type Router from '@koa/router'
import { CLUB, imagesOf } from '../../meeting/club.js'
import type { Records } from '../../store/records/records.js'
import { imagePath } from '../../views/render/club.js'
import type { Rendition } from '../../views/render/rendition.js'
import type { ChannelSite } from '../../web/channel-site.js'
import { FOR_EVER, send } from '../../web/send.js'
import { uploaded } from '../../web/uploaded.js'
export function addClubRoutes(router: Router, { cache }: ChannelSite, records: Records): void {
  router.get('/club/:name', context => {
    const image = imagesOf(records.read(CLUB)).find(each => imagePath(each) === `club/${context.params.name}`)
    if (!image) return
    const make = (): Rendition => uploaded(records, image.file, { 'Content-Type': image.type })
    send(context, cache.once(`image ${image.file}`, make), FOR_EVER)
  })
}
