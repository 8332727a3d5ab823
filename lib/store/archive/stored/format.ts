import { StoredFormat } from '../../../base/stored-format.js'
import { sessionFrom1 } from '../../session/from-1-to-2.js'
import { sessionFrom2 } from '../../session/from-2-to-3.js'
import type { Session } from '../../session/v3.js'
import type * as V1 from './v1.js'
import type * as V2 from './v2.js'
import type * as V3 from './v3.js'

export const COVER: StoredFormat<V3.Cover> = new StoredFormat('archive', [
  (cover: V1.Cover): V2.Cover => {
    const unfinished = cover.info.status === 'live'
    return {
      ...cover,
      info: { ...cover.info, status: unfinished ? 'provisional' : cover.info.status, unfinished },
      rules: 0,
    }
  },
  (cover: V2.Cover): V3.Cover => ({ ...cover, info: { ...cover.info, meeting: null, movedMs: 0, madeFrom: [] } }),
])

export const ARCHIVED_SESSION: StoredFormat<Session> = new StoredFormat('archive', [sessionFrom1, sessionFrom2])
