import { StoredFormat } from '../../../base/stored-format.js'
import type { Batch, SpoolHead } from './v1.js'

export const SPOOL_FORMAT: StoredFormat<SpoolHead> = new StoredFormat('spool')
export const BATCH_FORMAT: StoredFormat<Batch> = new StoredFormat('batch')
