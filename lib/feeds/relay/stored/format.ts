import { StoredFormat } from '../../../base/stored-format.js'
import type { Batch, SpoolHead as HeadV1 } from './v1.js'
import type { SpoolHead } from './v2.js'

export const SPOOL_FORMAT: StoredFormat<SpoolHead> = new StoredFormat('spool', [
  ({ id }: HeadV1): SpoolHead => ({ version: 2, id }),
])
export const BATCH_FORMAT: StoredFormat<Batch> = new StoredFormat('batch')
