import { IncomingMessage, ServerResponse } from 'node:http'
import Koa from 'koa'
import t from 'tap'
import { FastLane } from '../../../lib/delivery/http/fast-lane.js'
import { answerFragment, LONGEST_WAIT_MS } from '../../../lib/delivery/http/fragments.js'
import { RenderCache } from '../../../lib/delivery/render/cache.js'
import { versionOf } from '../../../lib/delivery/render/view.js'
import { openEmbeddedLog } from '../../../lib/store/log/embedded.js'
import { feed, openChannel, simulated } from '../../live/rig.js'
import { serveHttp } from '../../rig/intake.js'
import { livePage, SITE } from '../../rig/view.js'

const slowView = {
  ...livePage,
  name: 'slow',
  parts(scene) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LONGEST_WAIT_MS + 10)
    return livePage.parts(scene)
  },
}

t.test('a patch that waited too long is left for the next pull, and one that is ready does not wait', async t => {
  const channel = await openChannel(t, openEmbeddedLog(t.testdir()))
  const readings = simulated()
  await feed(channel, readings.slice(0, 30))
  const since = versionOf(livePage, channel.newest)
  await feed(channel, readings.slice(30, 40))
  const version = versionOf(livePage, channel.newest)
  const site = { channel, cache: new RenderCache(SITE, undefined, () => undefined) }
  const app = new Koa().use(async context => {
    // Somebody else's slow view is ahead in the queue.
    const other = app.createContext(new IncomingMessage(context.socket), new ServerResponse(context.req))
    if (context.path === '/busy') void answerFragment(other, site, slowView, new FastLane())
    await answerFragment(context, site, livePage, new FastLane())
  })
  const url = await serveHttp(t, app.callback())
  const pull = async path => {
    const response = await fetch(`${url}${path}?as=patch&epoch=test&since=${since}&v=${version}`)
    const { headers } = response
    return [Number(headers.get('X-Version')), headers.get('Cache-Control'), await response.text()]
  }
  t.same(await pull('/busy'), [since, 'no-cache', '[]'])
  const made = await pull('/')
  t.match(made, [version, 'max-age=660', /^\[.+\]$/])
  t.same(await pull('/busy'), made)
})
