// An intake whose channel only remembers what it is given.
import { once } from 'node:events'
import { createServer } from 'node:http'
import Koa from 'koa'
import { pino } from 'pino'
import { ingestRoute } from '../../lib/delivery/http/ingest.js'
import { Intake } from '../../lib/feeds/intake.js'

/** A classification whose cars are named in order. */
export const table = (...numbers) =>
  `<classification><session name="Race"/>${numbers.map(n => `<car number="${n}"/>`).join('')}</classification>`

export const orderIn = reading => reading.cars.map(car => car.number).join(' ')

export async function startIntake(t, settings = {}, channel = {}) {
  const readings = []
  const logged = []
  const logger = pino({}, { write: line => logged.push(JSON.parse(line).msg) })
  const target = { write: reading => readings.push(reading), heard() {}, async flushed() {}, ...channel }
  const intake = new Intake({ feeds: [], allow: [], pollMs: 20, logger, ...settings }, target)
  await intake.start()
  t.teardown(() => intake.stop())
  return { intake, readings, logged, orders: () => readings.map(orderIn) }
}

export async function serveHttp(t, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  t.teardown(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

export async function serveIngest(t, settings) {
  const app = new Koa().use(ingestRoute(settings))
  app.silent = true
  return `${await serveHttp(t, app.callback())}/ingest`
}
