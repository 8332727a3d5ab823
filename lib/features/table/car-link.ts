import { withQuery } from '../../delivery/render/query.js'
import type { Scene } from '../../delivery/render/view.js'
import type { Row } from '../../timing/model/snapshot.js'

export function carLink({ site, query }: Scene, { key }: Row): string {
  return withQuery(`${site.base}/cars/${encodeURIComponent(key.toWellFormed())}`, { session: query.session })
}
