import type { SessionInfo } from '../model/snapshot.js'

/** The ids of the sessions that another stands for. Count the whole or its parts, never both. A hidden whole is taken back. */
export function partsAmong(infos: readonly SessionInfo[]): Set<string> {
  return new Set(infos.flatMap(({ hidden, madeFrom }) => (hidden ? [] : madeFrom)))
}
