import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import t from 'tap'
import { countConnection, Queue, SLICE_MS } from '../../../lib/delivery/http/turns.js'

function work(ms) {
  for (const until = performance.now() + ms; performance.now() < until; );
}

t.test(
  'connections that wait are accepted between answers, and not one an answer, however many lines are busy',
  async t => {
    let accepted = 0
    const server = createServer(socket => {
      countConnection()
      accepted++
      socket.destroy()
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    t.teardown(() => server.close())
    for (let count = 0; count < 100; count++) connect(server.address().port, '127.0.0.1').on('error', () => {})
    const queues = [new Queue(), new Queue(3), new Queue()]
    const answer = (_, index) => queues[index % 3].answer({ writable: true }, () => work(3 * SLICE_MS + 1))
    await Promise.all(Array.from({ length: 45 }, answer))
    t.equal(accepted, 100)
  },
)

t.test('lines take turns', async t => {
  const [queues, made] = [{ a: new Queue(), b: new Queue() }, []]
  await Promise.all([...'aaabb'].map(name => queues[name].run(() => made.push(name) && work(SLICE_MS + 1))))
  t.equal(made.join(''), 'ababa')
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
