/** Format 3 is laid out as format 2. Its cover names the session's meeting. */
import type * as V2 from './v2.js'

export interface Cover extends V2.Cover {
  readonly info: V2.Cover['info'] & {
    readonly meeting: string | null
    readonly movedMs: number
    readonly madeFrom: readonly string[]
  }
}
