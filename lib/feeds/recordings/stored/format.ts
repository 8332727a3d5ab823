import { StoredFormat } from '../../../base/stored-format.js'
import type { Stamp } from './v1.js'

export const RECORDING_FORMAT: StoredFormat<Stamp> = new StoredFormat('recording')
