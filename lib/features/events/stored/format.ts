import { StoredFormat } from '../../../base/stored-format.js'
import type { EventV1 } from './v1.js'

export type StoredEvent = EventV1

export const EVENT: StoredFormat<StoredEvent> = new StoredFormat('event')
