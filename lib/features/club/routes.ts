import type Router from '@koa/router'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { FOR_EVER, send } from '../../delivery/http/send.js'
import { uploaded } from '../../delivery/http/uploaded.js'
import type { Rendition } from '../../delivery/render/rendition.js'
import type { Records } from '../../store/records/records.js'
import { CLUB, imagesOf } from './club.js'
import { imagePath } from './shown.js'
export function addClubRoutes(router: Router, { cache }: ChannelSite, records: Records): void {
  router.get('/club/:name', context => {
    const image = imagesOf(records.read(CLUB)).find(each => imagePath(each) === `club/${context.params.name}`)
    if (!image) return
    const make = (): Rendition => uploaded(records, image.file, { 'Content-Type': image.type })
    send(context, cache.once(`image ${image.file}`, make), FOR_EVER)
  })
}
