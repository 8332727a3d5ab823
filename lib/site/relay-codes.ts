/** The tokens in the connection codes that the desk has made. Each opens one channel's `/ingest`, and nothing else. */
import { StoredFormat } from '../base/stored-format.js'
import { sha256 } from '../desk/auth/secrets.js'
import { type RecordKind, recordOf } from '../store/records/kind.js'
import type { Records } from '../store/records/records.js'
import type { RelayCodesV1 } from './stored/relay-codes-v1.js'

const RELAY_CODES: RecordKind<RelayCodesV1> = {
  name: 'relay-codes',
  format: new StoredFormat('relay codes'),
  empty: [],
  lists: { '': (code: RelayCodesV1[number]) => code.sha256 },
}

export function relayCodesOf(channel: string): RecordKind<RelayCodesV1> {
  return recordOf(RELAY_CODES, channel)
}

/** It is asked in the middle of a push, so it never throws. Codes that cannot be read admit nobody, and the desk says why. */
export function isRelayToken(records: Records, channel: string, token: string): boolean {
  const hash = sha256(token)
  try {
    return records.read(relayCodesOf(channel)).some(code => code.sha256 === hash)
  } catch {
    return false
  }
}
