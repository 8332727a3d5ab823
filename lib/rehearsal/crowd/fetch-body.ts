import type { Answer, Line } from './line.js'
import type { Body } from './screens.js'

export interface Fetched extends Body {
  readonly answer: Answer
}

/** `done` gets the whole body, or why there is none. */
export function fetchBody(line: Line, path: string, done: (result: Fetched | string) => void): void {
  let text = ''
  line.get(path, {
    data: piece => {
      text += piece
    },
    ended: answer =>
      done(
        answer.status < 300
          ? { answer, text, gzipped: answer.header('content-encoding') === 'gzip' }
          : `HTTP ${answer.status}`,
      ),
    failed: done,
  })
}
