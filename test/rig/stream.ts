import { once } from 'node:events'
import { get } from 'node:http'
import { constants, createGunzip } from 'node:zlib'

/** An open stream. `text` fills as it runs, and `events(name)` gives the data of each whole event of that name. */
export async function openStream(t, url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response')
  t.teardown(() => response.destroy())
  const gzipped = response.headers['content-encoding'] === 'gzip'
  const body = gzipped ? response.pipe(createGunzip({ finishFlush: constants.Z_SYNC_FLUSH })) : response
  const stream = {
    gzipped,
    status: response.statusCode,
    text: '',
    ended: false,
    close: () => response.destroy(),
    events: name =>
      [...stream.text.matchAll(new RegExp(`^event: ${name}\\n(.*?)\\n\\n`, 'gms'))].map(([, data]) =>
        data.replace(/^data: ?/gm, ''),
      ),
  }
  body.setEncoding('utf8').on('data', text => {
    stream.text += text
  })
  response.on('error', () => {})
  body.on('close', () => {
    stream.ended = true
  })
  return stream
}

/** One sample of /metrics, named with its labels as Prometheus prints it. */
export async function metric(node, name) {
  const line = (await node.text('/metrics')).split('\n').find(each => each.startsWith(`${name} `))
  return line && Number(line.split(' ').at(-1))
}
