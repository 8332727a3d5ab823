// Both ends of a relay, for tests that must also run under Wine, where lmdb does not open.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { pino } from 'pino'
import { Intake } from '../../lib/feeds/intake.js'
import { Channel } from '../../lib/live/channel.js'
import { openRedisLog } from '../../lib/store/log/redis.js'
import { parseRedisAddress } from '../../lib/store/log/redis-address.js'
import { serveIngest } from './intake.js'

export const silent = pino({ level: 'silent' })

/** As `fetch`, which cannot connect under Wine 8. It follows a redirect. */
export async function ask(url, { body = undefined, ...options } = {}) {
  const [response] = await once(request(url, options).end(body), 'response')
  const { statusCode: status, headers } = response
  const answer = { url, status, headers, text: await text(response) }
  return headers.location ? ask(new URL(headers.location, url)) : answer
}

async function openLog(folder) {
  const { RELAY_TEST_REDIS } = process.env
  if (RELAY_TEST_REDIS) return openRedisLog(parseRedisAddress(RELAY_TEST_REDIS), randomUUID())
  return (await import('../../lib/store/log/embedded.js')).openEmbeddedLog(folder)
}

/** A node that notes each leader that its log has had, and when. It takes the `tokens`, which may be changed. */
export async function startReceiver(t, folder) {
  const channel = await Channel.open({ log: await openLog(folder), logger: silent, silenceMs: 600_000 })
  t.teardown(() => channel.close())
  const [leaders, times, tokens] = [[], [], new Set(['right'])]
  channel.subscribe(({ session }, entry) => {
    leaders.push(session.rows[0].number)
    times.push(entry.at)
  })
  const intake = new Intake({ feeds: [], allow: [], pollMs: 100, logger: silent }, channel)
  const url = await serveIngest(t, { intake, isRelays: token => tokens.has(token) })
  return { url, leaders, times, intake, tokens }
}

/** A timing program that is connected to. Each connection is first sent `greeting`. */
export async function startTimekeeper(t, greeting = '') {
  const sockets = new Set()
  const server = createServer(socket => {
    sockets.add(socket)
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
    socket.resume().write(timekeeper.greeting)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const timekeeper = {
    greeting,
    sockets,
    address: `127.0.0.1:${server.address().port}`,
    send(bytes) {
      for (const socket of sockets) socket.write(bytes)
    },
  }
  t.teardown(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return timekeeper
}

/** The relay's page as a tab that runs no script. It sends a form with the hidden fields of the page that it shows. */
export async function openTab(address) {
  const tab = {
    async visit(url = address, options = {}) {
      const response = await ask(url, options)
      return Object.assign(tab, { url: response.url, html: response.text }).html
    },
    send(path, fields = {}) {
      const hidden = [...tab.html.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map(found => found.slice(1))
      const body = new URLSearchParams({ ...Object.fromEntries(hidden.reverse()), ...fields }).toString()
      return tab.visit(new URL(path, address), { method: 'POST', body, headers: { origin: new URL(address).origin } })
    },
    async useFeed(feed, more = {}) {
      await tab.send('/feed/test', { address: feed, ...more })
      return tab.send('/feed/use')
    },
    signs: async () => (await ask(new URL('/signs', address))).text,
  }
  await tab.visit()
  return tab
}
