// A receiver of webhooks on loopback.
import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** `answer` gives a status, or nothing to leave the request hanging. */
export async function startReceiver(t, answer: (count: number) => number | undefined = () => 204, port = 0) {
  const posts = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    const status = answer(
      posts.push({ path: request.url, headers: request.headers, body, event: JSON.parse(body || '{}') }),
    )
    if (status) response.writeHead(status, { Location: '/elsewhere' }).end()
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  t.teardown(() => server.close().closeAllConnections())
  return { posts, url: `http://127.0.0.1:${server.address().port}/private-path` }
}

export function isSigned({ headers, body }, secret) {
  const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
  const signed = [headers['webhook-id'], headers['webhook-timestamp'], body].join('.')
  return headers['webhook-signature'] === `v1,${hmac.update(signed).digest('base64')}`
}
