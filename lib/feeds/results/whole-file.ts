/** A file that can be read only once it has ended. */
import { Fault } from '../../base/fault.js'
import type { Reader, Sink } from '../reader.js'
import { textOf } from '../text.js'

/** `read` refuses the text by throwing a Fault. */
export function wholeFile(
  sink: Sink,
  mostBytes: number,
  encoding: string | undefined,
  read: (text: string) => void,
): Reader {
  let chunks: Buffer[] = []
  let size = 0
  return {
    push(bytes: Uint8Array): void {
      if (size > mostBytes) return
      size += bytes.length
      chunks.push(Buffer.from(bytes))
      if (size <= mostBytes) return
      chunks = []
      sink.rejected({ place: 'the file', cause: `it is larger than ${mostBytes / 2 ** 20} MB.` })
    },
    pause(): void {},
    end(): void {
      const text = textOf(Buffer.concat(chunks), encoding)
      chunks = []
      size = 0
      try {
        if (text.trim() !== '') read(text)
      } catch (error) {
        if (!(error instanceof Fault)) throw error
        sink.rejected({ place: error.line ? `line ${error.line}` : 'the file', cause: error.message })
      }
    },
  }
}
