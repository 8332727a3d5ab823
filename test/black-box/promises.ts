// What docs/integrator/api.md promises, to a client that knows only HTTP. Nothing here may know what is behind the addresses.
import { openStream } from '../rig/stream.js'
import { until } from '../rig/until.js'

export interface Site {
  /** Where viewers come. Each must give the same answers. */
  readonly urls: readonly string[]
  readonly feedToken: string
  readonly operatorToken: string
}

const bearer = token => ({ Authorization: `Bearer ${token}`, Accept: 'application/json' })

/** The cars in this order, two seconds apart, after so many laps of a minute. */
function classification(numbers, laps, name = 'Race 1', flag = 'green') {
  const cars = numbers.map(
    (number, index) => `<car position="${index + 1}" number="${number}" name="Driver ${number} &lt;b&gt;" laps="${laps}"
      total_time="${laps}:0${index * 2}.000" last_lap="1:00.000" state="${flag === 'chequered' ? 'finished' : 'running'}"/>`,
  )
  return `<classification><session name="${name}" kind="race" flag="${flag}"/>${cars.join('')}</classification>`
}

/** The tests follow one another through a race and into the next, so the site must be new. */
export async function keepsItsPromises(t, { urls, feedToken, operatorToken }: Site) {
  const [front, back] = [urls[0], urls.at(-1)]
  const push = (body, token = feedToken) => fetch(`${back}/ingest`, { method: 'POST', body, headers: bearer(token) })
  const desk = (path, fields = {}, token = operatorToken) =>
    fetch(`${back}/desk${path}`, { method: 'POST', body: new URLSearchParams(fields), headers: bearer(token) })
  const json = async url => (await fetch(url)).json()
  const text = async (url, headers = {}) => (await fetch(url, { headers })).text()
  const orderOf = ({ rows }) => rows.map(row => row.number).join(' ')
  /** A cache may hold an answer for a moment, and a node may follow a moment later. */
  const everywhere = (what, check) => Promise.all(urls.map(url => until(what, () => check(url))))
  const showing = (order, laps) =>
    everywhere(`${order} after ${laps} laps`, async url => {
      const live = await json(`${url}/api/v1/live`)
      return orderOf(live) === order && live.rows[0].laps === laps && live
    })

  await t.test('a push shows everywhere, as JSON, CSV, text and a page', async t => {
    t.ok((await push(classification(['1', '7', '12'], 1))).ok)
    const [live, ...others] = await showing('1 7 12', 1)
    t.has(live, { session: { name: 'Race 1', status: 'live' }, rows: [{ gap: null }, { gap: { ms: 2000, laps: 0 } }] })
    for (const other of others) t.strictSame(other, live)
    t.match(await text(`${front}/api/v1/live/rows.csv?columns=position,number`), 'position,number\r\n1,1\r\n2,7\r\n')
    t.match(await text(`${front}/api/v1/live/rows.txt`), /Driver 1 .*Driver 7 .*Driver 12 /s)
    const page = await text(`${front}/`, { Accept: 'text/html' })
    t.match(page, 'Driver 12 &lt;b&gt;', "the feed's text stays text")
    t.strictSame(await json(`${front}/api/v1/live?top=1&fields=number`), { rows: [{ number: '1' }] })
  })

  await t.test('an answer is gzipped, open to any origin, and not sent twice', async t => {
    const { headers } = await fetch(`${front}/api/v1/live`)
    t.same([headers.get('Content-Encoding'), headers.get('Access-Control-Allow-Origin')], ['gzip', '*'])
    const unchanged = { 'If-None-Match': headers.get('ETag'), 'Cache-Control': 'max-age=0' }
    for (const url of urls) t.equal((await fetch(`${url}/api/v1/live`, { headers: unchanged })).status, 304)
  })

  await t.test('a stream tells of a version, whose fragment is the same everywhere', async t => {
    const stream = await openStream(t, `${front}/events?view=table`)
    const since = await until('the first version', () => stream.events('version')[0])
    const { epoch } = JSON.parse(await until('a beat', () => stream.events('beat')[0]))
    await push(classification(['7', '1', '12'], 2))
    const version = await until('a later version', () => stream.events('version').find(each => +each > +since))
    await showing('7 1 12', 2)
    const path = `/fragments/table?since=${since}&v=${version}&epoch=${epoch}`
    const answers = await Promise.all(urls.map(url => fetch(url + path)))
    const [fragment, ...others] = await Promise.all(answers.map(answer => answer.text()))
    t.match(fragment, /hx-swap-oob.*Driver 7.*Driver 1/s)
    for (const other of others) t.equal(other, fragment)
    for (const { headers } of answers) t.equal(headers.get('X-Version'), version)
  })

  await t.test('a delayed viewer is not shown what has just happened', async t => {
    for (const url of urls) t.same((await json(`${url}/api/v1/live?delay=600`)).rows, [])
  })

  await t.test('events resume where they were cut, at any address', async t => {
    const laps = async (url, after) => {
      const lines = await text(`${url}/api/v1/events.jsonl?types=lap&follow=off&after=${after}`)
      return lines.match(/\{.*/g)?.map(line => JSON.parse(line)) ?? []
    }
    const [all] = await everywhere('six laps', url => laps(url, 0).then(found => found.length === 6 && found))
    t.same(all.map(({ data }) => `${data.number}/${data.lap}`).sort(), ['1/1', '1/2', '12/1', '12/2', '7/1', '7/2'])
    for (const url of urls) t.strictSame(await laps(url, all[2].id), all.slice(3))
  })

  await t.test('what is refused says why, and changes nothing', async t => {
    const refusals = [
      [401, await push(classification(['99'], 9), 'not-the-token')],
      [401, await desk('/corrections', { type: 'disqualify', car: '7' }, 'not-the-token')],
      [400, await push('<classification><car number="99"></classification>')],
      [400, await fetch(`${front}/api/v1/live?delay=soon`)],
      [404, await fetch(`${front}/api/v1/sessions/no-such-race`)],
    ] as const
    for (const [status, answer] of refusals) {
      t.equal(answer.status, status, answer.url)
      t.match(answer.headers.get('Content-Type'), 'application/problem+json')
      t.match(await answer.json(), { status, detail: /\w+ \w+/ })
    }
    await showing('7 1 12', 2)
  })

  await t.test('a correction that is sent twice counts once, and can be undone', async t => {
    const penalty = { type: 'penalty', car: '7', seconds: '3', id: 'stewards-1' }
    const [first, again] = [await desk('/corrections', penalty), await desk('/corrections', penalty)]
    t.same([first.ok, again.ok], [true, true])
    const [live] = await showing('1 7 12', 2)
    t.has(live.rows[1], { totalMs: 123_000, corrected: true })
    t.ok((await desk(`/corrections/${(await first.json()).id}/undo`)).ok)
    await showing('7 1 12', 2)
  })

  await t.test('the desk is never answered from a cache', async t => {
    t.equal((await fetch(`${front}/desk/sessions`, { headers: bearer(operatorToken) })).status, 200)
    t.equal((await fetch(`${front}/desk/sessions`, { headers: { Accept: 'application/json' } })).status, 401)
  })

  await t.test("a notice's PDF is served everywhere, until it is withdrawn", async t => {
    const [body, pdf] = [new FormData(), '%PDF-1.4\n%%EOF\n']
    body.set('title', 'Final instructions')
    body.set('file', new File([pdf], 'signed.pdf'))
    const posted = await fetch(`${back}/desk/notices`, { method: 'POST', body, headers: bearer(operatorToken) })
    const { notices } = await posted.json()
    t.has(notices, [{ title: 'Final instructions', number: 1 }])
    await everywhere('the PDF', async url => (await text(`${url}/notices/bulletin-1.pdf`)) === pdf)
    t.ok((await desk('/notices/withdraw', { notice: notices[0].id })).ok)
    await everywhere('it to go', async url => (await fetch(`${url}/notices/bulletin-1.pdf`)).status === 404)
  })

  await t.test('an official result stands when the next race begins', async t => {
    await push(classification(['7', '12', '1'], 3, 'Race 1', 'chequered'))
    const [{ session, rows }] = await showing('7 12 1', 3)
    t.ok((await desk('/corrections', { type: 'official' })).ok)
    await push(classification(['12', '1'], 1, 'Race 2'))
    await showing('12 1', 1)
    for (const url of urls) {
      const past = await json(`${url}/api/v1/sessions/${session.id}`)
      t.same([past.session.status, past.rows], ['official', rows])
      t.equal((await json(`${url}/api/v1/sessions/${session.id}/laps`)).laps.length, 9)
      t.has(await json(`${url}/api/v1/sessions`), { sessions: [{ name: 'Race 1' }, { name: 'Race 2' }] })
    }
  })
}
