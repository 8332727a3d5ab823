import type * as V2 from './v2.js'
import type * as V3 from './v3.js'

export function sessionFrom2(old: V2.Session): V3.Session {
  return { ...old, terms: null, sent: old.sent && sessionFrom2(old.sent) }
}
