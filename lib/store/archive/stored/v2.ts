/** Format 2 is laid out as format 1. Its cover has a checksum, and only repeats what the session gives. */
import type * as V1 from './v1.js'

export interface Cover extends V1.Cover {
  readonly info: V1.Cover['info'] & { readonly unfinished: boolean }
  /** The edition of the rules that it was worked out by. Under another, it is written anew. */
  readonly rules: number
}
