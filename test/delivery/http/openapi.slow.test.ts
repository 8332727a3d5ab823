import { decode } from '@msgpack/msgpack'
import { Ajv2020 } from 'ajv/dist/2020.js'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { needs, sharedPath } from '../../rig/needs.js'
import { run, startNode, TOKEN } from '../../rig/node.js'
import { until } from '../../rig/until.js'

const RECORDINGS = [
  'f1/2025-imola-qualifying',
  'rmonitor/knockhill-2026-race.txt',
  'iof-xml/ResultList1.xml',
  'canoe123-xml/slalom-4-minutes.xmls.gz',
]

/** Closed, so that a field which the description lacks fails too. */
const closed = (_, value) => (value?.properties ? { ...value, additionalProperties: false } : value)

async function firstLine(response) {
  let text = ''
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    text += piece
    if (text.includes('\n')) break
  }
  return text.split('\n')[0]
}

async function contentOf(response, type) {
  if (type.endsWith('msgpack')) return decode(await response.arrayBuffer())
  if (type.endsWith('ndjson')) return JSON.parse(await firstLine(response))
  if (type.endsWith('event-stream')) return firstLine(response)
  return type.endsWith('json') ? response.json() : response.text()
}

async function described(node) {
  const api = JSON.parse(await node.text('/api/v1/openapi.json'), closed)
  const ajv = new Ajv2020({ allowUnionTypes: true, keywords: ['components'] })
  const followed = part => (part.$ref ? api.components[part.$ref.split('/')[2]][part.$ref.split('/')[3]] : part)
  const faultsIn = async (operation, response) => {
    const type = response.headers.get('content-type').split(';')[0]
    const media = followed(operation.responses[response.status] ?? operation.responses.default).content[type]
    if (!media) return [`${response.url}: ${response.status} ${type} is not described`]
    const validate = ajv.compile({ ...media.schema, components: api.components })
    if (validate(await contentOf(response, type))) return []
    return [`${response.url}: ${ajv.errorsText(validate.errors)} ${JSON.stringify(validate.errors[0].params)}`]
  }
  return { api, followed, faultsIn }
}

/** Asks every route in every type, bare and with each of its parameters, and gives what is not as described. */
async function survey(node) {
  const { api, followed, faultsIn } = await described(node)
  const { session, rows } = await node.json()
  const [car, vs] = [rows[0].key, rows.at(-1).key]
  const values = { car, vs, session: session.id, class: rows[0].class ?? 'GT', top: 2, delay: 0, lang: 'de' }
  Object.assign(values, {
    columns: 'position,name',
    least: '1:00',
    most: '4:00',
    stretch: '2:00',
    events: 'off',
    view: 'map',
    as: 'patch',
    pace: 'steady',
    championship: (await node.json('/api/v1/championship')).championships?.[0]?.id ?? '',
    driver: 'driver',
    fromLap: 1,
    toLap: 9,
    from: '0:00:00',
    to: '2h',
    types: 'lap',
    after: 0,
    follow: 'off',
  })
  const [[driver], [circuit]] = [
    (await node.json('/api/v1/drivers')).drivers,
    (await node.json('/api/v1/circuits')).circuits,
  ]
  const acrossSeasons = {
    ...{
      driver: driver?.id ?? '',
      rival: driver?.id ?? '',
      search: 'a',
      circuit: circuit?.id ?? '',
      meeting: session.meeting,
    },
    ...{ kind: session.kind, year: session.id.slice(0, 4), from: '1990-01-01', to: '2090-01-01' },
  }
  const faults = []
  const refused = new Set()
  for (const [template, { get }] of Object.entries(api.paths).filter(([, item]) => item.get)) {
    if (template.endsWith('.jsonl') || (template.includes('{circuit}') && !circuit)) continue
    const own = /^\/api\/v1\/(results|drivers|sessions(\.csv)?$)/.test(template)
      ? acrossSeasons
      : template.includes('championship')
        ? { after: 1 }
        : {}
    const path = template
      .replace('{id}', session.id)
      .replace('{meeting}', session.meeting)
      .replace('{circuit}', circuit?.id)
      .replace('{driver}', encodeURIComponent(driver?.id ?? rows[0].name))
      .replace('{number}', encodeURIComponent(car))
    const names = get.parameters
      .map(followed)
      .flatMap(each => (each.in === 'query' && each.name !== 'fields' ? each.name : []))
    for (const search of ['', `?${new URLSearchParams(names.map(name => [name, own[name] ?? values[name]]))}`]) {
      for (const type of Object.keys(get.responses[200].content)) {
        const response = await node.get(path + search, { Accept: type })
        if (!response.ok) refused.add(template)
        faults.push(...(await faultsIn(get, response)))
      }
    }
  }
  const events = (await node.text('/api/v1/events.jsonl?follow=off')).split('\n').filter(line => line.trim())
  const lastOfEachType = new Map(events.map(line => [JSON.parse(line).type, line]))
  if (lastOfEachType.size === 0) faults.push('no events')
  for (const line of lastOfEachType.values()) {
    const response = new Response(`${line}\n`, { headers: { 'Content-Type': 'application/x-ndjson' } })
    faults.push(...(await faultsIn(api.paths['/api/v1/events.jsonl'].get, response)))
  }
  return { faults, refused: [...refused] }
}

t.test('the demo answers as described, on every route', async t => {
  const node = await startNode(t, ['--speed', '150', '--pause', '600', '--laps', '14'], { command: 'demo' })
  await until('some stops', async () => (await node.json()).rows.filter(row => row.stops > 0).length > 5)
  t.same(await survey(node), { faults: [], refused: ['/timetable.ics'] })
})

t.test('real feeds answer as described', needs('shared'), async t => {
  const node = await startNode(t)
  for (const recording of RECORDINGS) {
    const to = ['--to', `${node.url}/ingest`, '--token', TOKEN, '--interval', '0']
    t.match(await run(['replay', sharedPath('feeds', recording), ...to]), { code: 0 })
    t.same(
      await survey(node),
      { faults: [], refused: ['/timetable.ics', '/api/v1/championship', '/api/v1/championship.csv'] },
      recording,
    )
  }
})

t.test('pushes, refusals and an empty table are as described, and a stray field is not', async t => {
  const node = await startNode(t)
  const { api, faultsIn } = await described(node)
  const [live, ingest] = [api.paths['/api/v1/live'].get, api.paths['/ingest'].post]
  const answers = [
    [live, await node.get('/api/v1/live')],
    [live, await node.get('/api/v1/live?delay=601')],
    [ingest, await node.push(table(['7']))],
    [ingest, await node.push('<classification><car></classification>')],
    [ingest, await node.push(table(['7']), { token: 'wrong' })],
  ]
  t.same(
    answers.map(([, response]) => response.status),
    [200, 400, 200, 400, 401],
  )
  for (const [operation, response] of answers) t.same(await faultsIn(operation, response), [])
  t.match(await faultsIn(live, Response.json({ ...(await node.json()), stray: 1 })), [/stray/])
  t.match(await faultsIn(live, await node.get('/api/v1/live?fields=version')), [/required property 'session'/])
})
