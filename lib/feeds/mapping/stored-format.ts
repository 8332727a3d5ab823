/** A mapping is YAML that its user wrote, so it is never rewritten. New keys are optional, and need no new version. */
import { StoredFormat } from '../../base/stored-format.js'

export const MAPPING_FORMAT: StoredFormat<unknown> = new StoredFormat('mapping')
