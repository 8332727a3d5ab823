/** An archived session in format 1: its cover as a line of JSON, then the session as gzipped JSON. Released. */
import type { Holder, Info } from '../../session/v1.js'

export interface Cover {
  readonly info: Info
  readonly cars: number
  readonly first: Holder | null
  readonly revision: number
}
