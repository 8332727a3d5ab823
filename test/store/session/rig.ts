import { packCheckpoint, unpackCheckpoint } from '../../../lib/store/log/packing.js'

export const throughCheckpoint = snapshot => unpackCheckpoint(packCheckpoint({ snapshot, origins: [] })).snapshot

/** The paths at which two pieces of plain data differ, with both values. */
export function differences(a, b, path = '') {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b ? [] : [`${path}: ${a} ≠ ${b}`]
  const names = new Set([...Object.keys(a), ...Object.keys(b)])
  return [...names].flatMap(name => differences(a[name], b[name], `${path}.${name}`))
}
