/** A viewer's EventSource. */
import type { Answer, Line, Listener } from './line.js'

export interface StreamListener {
  event(name: string, data: string): void
  /** With a status where the stream was refused. */
  closed(status?: number): void
}

export function openStream(line: Line, path: string, { event, closed }: StreamListener): void {
  let unread = ''
  const listener: Listener = {
    data(text: string, { status }: Answer): void {
      if (status !== 200) return
      unread += text
      for (let end = unread.indexOf('\n\n'); end >= 0; end = unread.indexOf('\n\n')) {
        const [, name, data] = /^event: (.*)\ndata: ([\s\S]*)/m.exec(unread.slice(0, end)) ?? []
        unread = unread.slice(end + 2)
        if (name && data !== undefined) event(name, data.replaceAll('\ndata: ', '\n'))
      }
    },
    ended: ({ status }) => closed(status === 200 ? undefined : status),
    failed: () => closed(),
  }
  line.get(path, listener)
}
