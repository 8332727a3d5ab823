/** RMonitor, the line-based feed of MYLAPS Orbits and other timing programs. See docs/operator/rmonitor.md. */

import type { Format, Reader, ReaderOptions, Sink } from '../reader.js'
import { textOf } from '../text.js'
import { RMonitorReader } from './reader.js'

/** Room for a title, or for the rest of a line that the connection joined half-way. */
const HEAD_BYTES = 512
const A_RECORD = /^[\d\s:.T[\]/-]*\$(?:COMP|RM[A-Z]{1,4}|[ABCEFGHIJL])[,;\t]/im

export const rmonitor: Format = {
  name: 'rmonitor',
  recognises(head: Uint8Array): boolean | undefined {
    const text = textOf(head.subarray(0, HEAD_BYTES))
    if (/^\s*[<{]/.test(text)) return false
    return A_RECORD.test(text) || (head.length < HEAD_BYTES ? undefined : false)
  },
  open(sink: Sink, options?: ReaderOptions): Reader {
    return new RMonitorReader(sink, options?.kind, options?.encoding)
  },
}
