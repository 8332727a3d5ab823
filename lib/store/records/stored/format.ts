import { z } from 'zod'
import { StoredFormat } from '../../../base/stored-format.js'
import type { DatedAccountsV1, RecordV1 } from './v1.js'
import type { RecordV2 } from './v2.js'

const UNWRITTEN = { version: 2, base: null, parts: {}, changes: [] } as const

function accountsFrom1({ accounts, removed = [] }: DatedAccountsV1): RecordV2 {
  const keyOf = (name: string): string => `/${name.trim().normalize().toLowerCase()}`
  const parts = [
    ...removed.map(({ name, changedAt }) => [keyOf(name), { at: changedAt }] as const),
    ...accounts.map(({ changedAt = 1, ...value }) => [keyOf(value.name), { at: changedAt, value }] as const),
  ]
  const revision = Math.max(1, ...parts.map(([, { at }]) => at))
  return { ...UNWRITTEN, revision, format: 1, parts: Object.fromEntries(parts) }
}

function from1(old: RecordV1 | DatedAccountsV1): RecordV2 {
  if ('accounts' in old) return accountsFrom1(old)
  const { revision, format, content } = old
  if (content instanceof Object && 'accounts' in content) return accountsFrom1(content as DatedAccountsV1)
  return { ...UNWRITTEN, revision, format, base: { at: revision, content } }
}

const RECORD_FORMAT: StoredFormat<unknown> = new StoredFormat('record', [from1])
const RECORD: z.ZodType<RecordV2> = z.object({
  version: z.literal(2),
  revision: z.int().positive(),
  format: z.int().positive(),
  base: z.object({ at: z.number(), content: z.unknown() }).nullable(),
  parts: z.record(z.string(), z.object({ at: z.number(), value: z.unknown().optional() })),
  changes: z.array(
    z.object({
      id: z.string(),
      at: z.number(),
      author: z.string(),
      what: z.string(),
      parts: z.record(z.string(), z.object({ before: z.unknown().optional(), after: z.string() })),
    }),
  ),
})

/** Equal records give equal bytes, which is how nodes compare them. */
export function packRecord({ version, revision, format, base, parts, changes }: RecordV2): Buffer {
  const sorted = Object.fromEntries(Object.entries(parts).sort(([a], [b]) => (a < b ? -1 : 1)))
  return Buffer.from(`${JSON.stringify({ version, revision, format, base, parts: sorted, changes }, null, 1)}\n`)
}

/** `undefined` where it is damaged. The parser's own message is dropped, since it would quote a secret. */
export function unpackRecord(bytes: Uint8Array, place: string): RecordV2 | undefined {
  let stored: { version?: unknown } | null
  try {
    stored = JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return undefined
  }
  const version = stored?.version
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return undefined
  RECORD_FORMAT.check(version, place)
  try {
    return RECORD.parse(RECORD_FORMAT.upgrade(stored, version, place))
  } catch {
    return undefined
  }
}
