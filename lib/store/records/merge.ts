/** Two copies of a record that have gone apart, as one. The order in which copies meet does not matter. */
import { packRecord } from './stored/format.js'
import type { PartV2, RecordV2 } from './stored/v2.js'

export const CHANGES_KEPT = 20

/** Two nodes may write in the same millisecond, and must still agree. */
function later<Dated extends { readonly at: number }>(a: Dated, b: Dated | null | undefined): Dated {
  if (!b || a.at !== b.at) return !b || a.at > b.at ? a : b
  return JSON.stringify(a) >= JSON.stringify(b) ? a : b
}

/** One of the two itself, where the other adds nothing to it. */
export function merged(a: RecordV2 | undefined, b: RecordV2 | undefined): RecordV2 | undefined {
  if (!a || !b || a === b) return a ?? b
  if (a.format !== b.format) return a.format > b.format ? a : b

  const base = a.base ? later(a.base, b.base) : b.base
  const parts = new Map<string, PartV2>()
  for (const [key, part] of [...Object.entries(a.parts), ...Object.entries(b.parts)])
    if (part.at > (base?.at ?? 0)) parts.set(key, later(part, parts.get(key)))
  const changes = [...new Map([...a.changes, ...b.changes].map(change => [change.id, change])).values()]
    .sort((x, y) => x.at - y.at || (x.id < y.id ? -1 : 1))
    .slice(-CHANGES_KEPT)

  const revision = Math.max(a.revision, b.revision)
  const both: RecordV2 = { ...a, revision, base, parts: Object.fromEntries(parts), changes }
  const bytes = packRecord(both)
  // A revision names one content, so what neither had gets a new one.
  return [a, b].find(each => packRecord(each).equals(bytes)) ?? { ...both, revision: revision + 1 }
}
