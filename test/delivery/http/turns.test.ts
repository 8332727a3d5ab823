import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import t from 'tap'
import { countConnection, Queue, SLICE_MS } from '../../../lib/delivery/http/turns.js'

function work(ms) {
  for (const until = performance.now() + ms; performance.now() < until; );
}

t.test('connections that wait are accepted between answers, and not one an answer', async t => {
  let accepted = 0
  const server = createServer(socket => {
    countConnection()
    accepted++
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => server.close())
  for (let count = 0; count < 100; count++) connect(server.address().port, '127.0.0.1').on('error', () => {})
  const queue = new Queue()
  await Promise.all(Array.from({ length: 40 }, () => queue.answer({ writable: true }, () => work(SLICE_MS + 1))))
  t.equal(accepted, 100)
})

t.test('answers keep their order, none is made for a client that has gone, and a failure is its own', async t => {
  const [queue, made] = [new Queue(), []]
  const results = await Promise.allSettled([
    queue.answer({ writable: true }, () => made.push('first')),
    queue.answer({ writable: false }, () => made.push('gone')),
    queue.answer({ writable: true }, () => JSON.parse('')),
    queue.answer({ writable: true }, () => made.push('last')),
  ])
  t.same(made, ['first', 'last'])
  t.same(
    results.map(({ status }) => status),
    ['fulfilled', 'fulfilled', 'rejected', 'fulfilled'],
  )
})
