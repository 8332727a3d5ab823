/**
 * Formula 1 sends a topic once and patches it from then on. A `Merge` says which fields of a topic we read and how,
 * and drops all others, so the state is bounded whatever arrives. It hands back the old object where nothing changed.
 */

/** Told of each value that cannot be read. The rest of the patch still applies, since it is never sent again. */
export type Complain = (path: string, cause: string) => void

export type Merge<Value> = (
  old: Value | undefined,
  patch: unknown,
  path: string,
  complain: Complain,
) => Value | undefined

export type Merged<Rule> = Rule extends Merge<infer Value> ? Value : never

const LONGEST_KEY = 12

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

function deletedBy(patch: Record<string, unknown>): string[] {
  const keys: unknown[] = Array.isArray(patch._deleted) ? patch._deleted : []
  return keys.filter(key => !isObject(key)).map(String)
}

function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  return isObject(value) ? 'an object' : JSON.stringify(String(value).slice(0, 40))
}

/** A single value. `""` blanks it, and so does one that `read` cannot make out. */
export function field<Value>(expected: string, read: (text: string) => Value | undefined): Merge<Value> {
  return (_old, patch, path, complain) => {
    if (patch === '' || patch === null) return undefined
    const value = isObject(patch) ? undefined : read(String(patch))
    if (value === undefined) complain(path, `${quote(patch)} is not ${expected}`)
    return value
  }
}

/** An object with known keys. */
export function record<Shape extends object>(
  rules: {
    readonly [Key in keyof Shape]: Merge<Shape[Key]>
  },
): Merge<Readonly<Partial<Shape>>> {
  const isKnown = (key: string): key is string & keyof Shape => Object.hasOwn(rules, key)
  return (old, patch, path, complain) => {
    if (!isObject(patch) || (Array.isArray(patch) && patch.length > 0)) {
      complain(path, `${quote(patch)} is not an object`)
      return old
    }
    let changed: Partial<Shape> | undefined
    const set = <Key extends keyof Shape>(key: Key, value: Shape[Key] | undefined): void => {
      if (value === old?.[key]) return
      changed ??= { ...old } as Partial<Shape>
      changed[key] = value
    }
    for (const key in patch) if (isKnown(key)) set(key, rules[key](old?.[key], patch[key], `${path}.${key}`, complain))
    for (const key of deletedBy(patch)) if (isKnown(key)) set(key, undefined)
    return changed ?? old
  }
}

/** Cars by number, or a list by index: a list comes whole as an array, and is patched as an object. */
export function keyed<Value>(most: number, rule: Merge<Value>): Merge<ReadonlyMap<string, Value>> {
  return (before, patch, path, complain) => {
    if (!isObject(patch)) {
      complain(path, `${quote(patch)} is not an object or a list`)
      return before
    }
    const old = Array.isArray(patch) ? undefined : before
    let changed: Map<string, Value> | undefined
    for (const key in patch) {
      if (key === '_kf' || key === '_deleted') continue
      if (key.length > LONGEST_KEY || key === '') {
        complain(path, `${quote(key)} is not a car number or an index`)
        continue
      }
      const item = old?.get(key)
      if (item === undefined && ((changed ?? old)?.size ?? 0) >= most) {
        complain(path, `there are more than the limit of ${most} entries`)
        break
      }
      const merged = rule(item, patch[key], `${path}.${key}`, complain)
      if (merged === item || merged === undefined) continue
      changed ??= new Map(old)
      changed.set(key, merged)
    }
    for (const key of deletedBy(patch)) {
      changed ??= new Map(old)
      changed.delete(key)
    }
    return changed ?? old
  }
}
