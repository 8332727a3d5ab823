import { Writable } from 'node:stream'
import { pino } from 'pino'
import t from 'tap'
import { StreamLimit } from '../../../lib/delivery/http/stream-limit.js'
import { EventStreams } from '../../../lib/features/events/streams.js'
import { until } from '../../rig/until.js'

t.test('nothing piles up for a client that does not read, and it loses nothing', async t => {
  const events = Array.from({ length: 5000 }, (_, index) => ({
    position: [index + 1, 0],
    ...{ type: 'lap', at: 0, session: 's', cars: [], classes: [], data: {} },
  }))
  const closing = new AbortController()
  t.teardown(() => closing.abort())
  const journal = {
    closing: closing.signal,
    subscribe() {},
    read: ([after], _, limit) => events.slice(after, after + limit),
  }
  const streams = new EventStreams(journal, new StreamLimit(10), pino({ level: 'silent' }))
  const client = stalled => {
    const socket = new Writable({
      write(bytes, _, done) {
        socket.text += bytes
        if (socket.stalled && socket.text) socket.goOn = done
        else done()
      },
    })
    Object.assign(socket, { text: '', stalled })
    const wording = { event: ({ position }) => `${position[0]} `, beat: () => '' }
    streams.add(socket, { wording, interest: {}, delayMs: 0, after: [0, 0], isHidden: () => false })
    return socket
  }
  const [slow, quick] = [client(true), client(false)]
  await until('the quick one to have all', () => quick.text.endsWith(' 5000 '))
  t.ok(slow.writableLength < quick.text.length / 20)
  slow.stalled = false
  slow.goOn()
  await until('the slow one to have all', () => slow.text.endsWith(' 5000 '))
  t.equal(slow.text, quick.text)
})
