/** Whether two pieces of plain data are equal. A missing value, `undefined` and `null` are all the same. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return (a ?? null) === (b ?? null)
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]))
  const left = a as Record<string, unknown>
  const right = b as Record<string, unknown>
  for (const field in left) if (!same(left[field], right[field])) return false
  for (const field in right) if (!(field in left) && (right[field] ?? null) !== null) return false
  return true
}

/** The old value where the new one equals it, since views tell what changed by identity. */
export function kept<T>(old: T | undefined, fresh: T): T {
  return old !== undefined && same(old, fresh) ? old : fresh
}

/** The old list where the new one holds the very same items. */
export function keptList<T>(old: readonly T[], fresh: readonly T[]): readonly T[] {
  return old.length === fresh.length && fresh.every((item, i) => item === old[i]) ? old : fresh
}
