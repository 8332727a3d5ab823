/** A file that the operator uploaded, as an answer. */

import { HttpError } from '../../base/http-error.js'
import type { Records } from '../../store/records/records.js'
import { Rendition } from '../render/rendition.js'

/** Whatever it holds, a browser takes it for nothing but its stated type, and runs none of it. */
const INERT = { 'X-Content-Type-Options': 'nosniff', 'Content-Security-Policy': "default-src 'none'; sandbox" }

export function uploaded(records: Records, file: string, headers: Readonly<Record<string, string>>): Rendition {
  const bytes = records.file(file)
  if (!bytes) throw new HttpError(503, 'This file is damaged, or has not reached this server yet.')
  return new Rendition(bytes, { ...INERT, ...headers })
}
