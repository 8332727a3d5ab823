import { Charset } from './charset.js'
import type { Marks } from './marks.js'

/** Room for a prolog, a wrapping root, or the end of the document in which a connection was joined. */
const HEAD_BYTES = 64 * 1024

/** Whether a feed's first bytes hold the start of one of a dialect's documents. */
export function recognise(marks: Marks, head: Uint8Array): boolean | undefined {
  const text = new Charset().narrow(head.subarray(0, HEAD_BYTES))
  const linesWithoutMarkup = /^[^<>\n\w]*\w[^<>\n]*\n[^<>\n]*\n/.test(text.slice(0, 1024))
  if (linesWithoutMarkup) return false
  const start = text.search(marks.start)
  const root = /<([a-z_][\w.:-]{0,64})[\s>]/i.exec(text)?.[1]
  const anotherIsWhole =
    root !== undefined &&
    /^[^\w<]*</.test(text) &&
    text.slice(text.indexOf(`<${root}`), start < 0 ? undefined : start).includes(`</${root}>`)
  if (anotherIsWhole) return false
  return start >= 0 || (head.length >= HEAD_BYTES ? false : undefined)
}
