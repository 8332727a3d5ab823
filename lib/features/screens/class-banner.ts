import { bannerPart } from '../../delivery/render/banner.js'
import type { Part } from '../../delivery/render/parts.js'
import { sessionTitle } from '../../delivery/render/printing.js'
import type { Scene } from '../../delivery/render/view.js'
import { rowsOf } from '../table/index.js'

/** A kiosk and an embed have no header to name their class in, so the session's title does. */
export function classBannerPart(scene: Scene): Part {
  const { session, query, t } = scene
  if (!query.class || session.rows.length === 0) return bannerPart(scene)
  const name = `${sessionTitle(session.info, t)} · ${rowsOf(scene)[0]?.class ?? query.class}`
  return bannerPart({ ...scene, session: { ...session, info: { ...session.info, name } } })
}
