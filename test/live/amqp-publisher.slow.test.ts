import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connect } from 'amqplib'
import { pino } from 'pino'
import t from 'tap'
import { AmqpPublisher } from '../../lib/live/amqp-publisher.js'
import { openEmbeddedLog } from '../../lib/store/log/embedded.js'
import { needs } from '../rig/needs.js'
import { scratch } from '../rig/node.js'
import { freePort } from '../rig/ports.js'
import { race } from '../rig/race.js'
import { until } from '../rig/until.js'
import { feed, openChannel } from './rig.js'

/** RabbitMQ and its own name server, both on loopback only. The exchange is bound to a queue from the start. */
async function startRabbit(t, port) {
  const folder = scratch()
  const file = (name, text) => writeFileSync(join(folder, name), text) ?? join(folder, name)
  const definitions = {
    vhosts: [{ name: '/' }, { name: 'other' }, { name: 'closed' }],
    users: [{ name: 'timing', password: 'broker-secret', tags: [] }],
    permissions: [
      { user: 'timing', vhost: '/', configure: '.*', write: '.*', read: '.*' },
      { user: 'timing', vhost: 'other', configure: '.*', write: '.*', read: '.*' },
      { user: 'timing', vhost: 'closed', configure: '.*', write: '^$', read: '.*' },
    ],
    exchanges: [
      { name: 'livetiming', vhost: '/', type: 'topic', durable: true },
      { name: 'livetiming', vhost: 'other', type: 'fanout', durable: true },
    ],
    queues: [{ name: 'trace', vhost: '/', durable: true }],
    bindings: [{ source: 'livetiming', vhost: '/', destination: 'trace', destination_type: 'queue', routing_key: '#' }],
  }
  const settings = [
    `listeners.tcp.default = 127.0.0.1:${port}`,
    'max_message_size = 4096',
    'distribution.listener.interface = 127.0.0.1',
    `load_definitions = ${file('definitions.json', JSON.stringify(definitions))}`,
  ]
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    ERL_EPMD_ADDRESS: '127.0.0.1',
    ERL_EPMD_PORT: `${await freePort()}`,
    RABBITMQ_DIST_PORT: `${await freePort()}`,
    RABBITMQ_NODENAME: 'livetiming@localhost',
    RABBITMQ_CONFIG_FILE: file('rabbitmq.conf', settings.join('\n')),
    RABBITMQ_ENABLED_PLUGINS_FILE: file('plugins', '[].'),
    RABBITMQ_MNESIA_BASE: folder,
    RABBITMQ_LOG_BASE: folder,
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: '+S 1 +sbwt none +sbwtdcpu none +sbwtdio none',
  }
  const names = spawn('epmd', [], { env, stdio: 'ignore' })
  const broker = spawn('rabbitmq-server', [], { env, stdio: 'ignore', detached: true })
  const signal = name => process.kill(-broker.pid, name)
  t.teardown(async () => {
    signal('SIGKILL')
    names.kill('SIGKILL')
    await Promise.all([once(broker, 'exit'), once(names, 'exit')])
  })
  return signal
}

t.test(
  'every entry reaches RabbitMQ in order, and the timing waits for no broker',
  needs('rabbitmq-server', 'epmd'),
  async t => {
    const port = await freePort()
    const url = `amqp://timing:broker-secret@127.0.0.1:${port}`
    const { readings } = race().laps('1', 6, '1:30').laps('7', 6, '1:31').wait('0:01')
    const channel = await openChannel(t, openEmbeddedLog(scratch()))
    const entries = []
    channel.subscribe((_, entry) => entries.push(['main.reading', `${entry.version}`, entry]))
    const lines = []
    const logger = pino({}, { write: line => lines.push(line) })
    t.throws(
      () => new AmqpPublisher('amqp:/timing:broker-secret', 'main', channel, logger),
      /^--amqp takes (?!.*secret)/,
    )
    const publisher = new AmqpPublisher(url, 'main', channel, logger)
    t.teardown(() => publisher.close())

    await feed(channel, readings.slice(0, 5))
    t.equal(entries.length, 5, 'with no broker at all')

    const signal = await startRabbit(t, port)
    const connection = await until('RabbitMQ to start', () => connect(url), 180_000)
    const line = await connection.on('error', () => {}).createChannel()
    const received = []
    await line.consume('trace', ({ fields, properties, content }) => {
      received.push([fields.routingKey, properties.messageId, JSON.parse(content)])
    })
    await until('the backlog', () => received.length === 5)

    signal('SIGSTOP')
    await feed(channel, readings.slice(5))
    t.equal(entries.length, readings.length, 'with a broker that stands still')
    signal('SIGCONT')
    await until('the rest', () => received.length >= readings.length)
    t.same(received, entries)
    t.match(lines, [/RabbitMQ at 127.0.0.1:\d+ is away/, /Publishing to RabbitMQ/])
    t.notMatch(lines.join(), /secret/)

    const refusals = [url.replace('broker-', 'wrong-'), `${url}/none`, `${url}/other`, `${url}/closed`].map(address => {
      const said = []
      const refused = new AmqpPublisher(
        address,
        'main',
        channel,
        pino({ level: 'warn' }, { write: line => said.push(line) }),
      )
      t.teardown(() => refused.close())
      return said
    })
    const many = Array.from({ length: 200 }, (_, number) => ({
      number: `${number}`,
      name: `Driver ${number}`,
      laps: 6,
    }))
    await feed(
      channel,
      [many, [{ number: '1', name: 'Alone', laps: 6 }]].map(cars => ({ at: readings.at(-1).at, reading: { cars } })),
    )
    await until('the entry after one too large', () => received.at(-1)[1] === entries.at(-1)[1])
    t.match(lines.join(), `Entry ${entries.at(-2)[1]} is too large`)
    await until('the refusals', () => refusals.every(said => /refuses/.test(said)), 20_000).catch(() => {})
    t.match(refusals.map(String), [
      /refuses.*ACCESS.REFUSED/,
      /refuses/,
      /refuses.*inequivalent/,
      /refuses.*write access/,
    ])
    t.notMatch(refusals.join(), /is away|secret/)
    await connection.close()
  },
)
