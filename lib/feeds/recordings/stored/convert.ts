import type { Stamp } from './v1.js'

/** When, and on which connection, so many bytes came. */
export interface ArrivalHead {
  readonly at: number
  readonly feed: string
  readonly connection: number
  readonly length: number
}

export function storeStamp({ at, feed, connection, length }: ArrivalHead): Stamp {
  return [at, feed, connection, length]
}

export function restoreStamp([at, feed, connection, length]: Stamp): ArrivalHead {
  return { at, feed, connection, length }
}
