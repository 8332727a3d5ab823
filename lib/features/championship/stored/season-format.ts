/** A season is YAML that its user wrote, so it is never rewritten. Version 2 only adds keys and a column. */
import { StoredFormat } from '../../../base/stored-format.js'

export const SEASON_FORMAT: StoredFormat<unknown> = new StoredFormat('season', [older => older])
