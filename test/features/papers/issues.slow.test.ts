import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { classification, detail, startDesk } from '../../desk/rig.js'
import { run, scratch, startNode } from '../../rig/node.js'
import { pagesOf } from '../../rig/pdf.js'

const bytesOf = async (answer: Response) => Buffer.from(await answer.arrayBuffer())
const plain = (html: string) => html.replace(/(<[^>]*>|\s)+/g, ' ')

async function afterTheFlag(t, options = {}) {
  const node = await startDesk(t, options)
  const { id } = (await node.json()).session
  const rule = (fields: object) => node.send('/desk/corrections', { session: id, ...fields })
  const issues = async (query = '', from = node) =>
    (await from.json(`/api/v1/sessions/${id}/papers${query}`)).issues.map(
      ({ paper, number, status, validity }) => `${paper} ${number} ${status} ${validity}`,
    )
  const pdf = async (name: string, from = node) => bytesOf(await from.get(`/sessions/${id}/papers/${name}.pdf`))
  const read = async (name: string) => (await pagesOf(await pdf(name))).join('\n')
  const issue = () => node.send('/desk/papers', { session: id, classification: 'yes' })
  t.match(await detail(await issue()), '409 This session is not over')
  await rule({ type: 'end' })
  return { node, id, rule, issues, pdf, read, issue }
}

t.test('a changed result is a new issue; the old one is stamped, and all outlast kill -9', async t => {
  const { node, id, rule, issues, pdf, read, issue } = await afterTheFlag(t)
  await Promise.all([issue(), issue()])
  t.same(await issues(), ['classification 1 provisional current'], 'a button pressed twice')
  const [first, firstText] = [await pdf('classification-1'), await read('classification-1')]
  t.match(firstText, /Provisional[\s\S]*Issue 1[\s\S]*1 1 Driver One 3 4:30.000/)

  await rule({ type: 'penalty', car: '1', seconds: '5', reason: 'Track <limits>' })
  t.same(await issues(), ['classification 1 provisional outdated'])
  t.equal(await read('classification'), `Out of date: the result has changed\n${firstText}`)
  t.match((await node.desk()).remarks.join(), 'Race has changed since its sheets were issued')
  await rule({ type: 'official' })
  await node.send('/desk/papers/again')
  const both = ['classification 1 provisional replaced', 'classification 2 official current']
  t.same(await issues(), both)
  t.notMatch((await node.desk()).remarks.join(), 'has changed')
  t.equal(await read('classification-1'), `Replaced by issue 2\n${firstText}`)
  t.notSame(await pdf('classification-1'), first)
  t.match(await read('classification'), /Official[\s\S]*2 1 Driver One \* 3 4:35.000[\s\S]*5 s added Track <limits>/)
  const page = await node.text(`/sessions/${id}`)
  t.match(plain(page), /5 s added Track &lt;limits&gt;.*Issue 2 · Official.*Issue 1 · Provisional.*Replaced by issue 2/)
  t.match(page, `href="/sessions/${id}/papers/classification-2.pdf"`)

  const second = await pdf('classification-2')
  await node.push(classification('Race 2'))
  await node.stop()
  const again = await startNode(t, [], { data: node.data })
  t.same(await issues('', again), both, 'in the archive too')
  t.ok(second.equals(await pdf('classification-2', again)))
})

t.test('issues keep to the delay, and go with a hidden session, from the export too', async t => {
  const { node, id, rule, issues, issue } = await afterTheFlag(t)
  const ended = Date.now()
  await new Promise(resolve => setTimeout(resolve, 4000))
  await issue()
  const delay = () => `?delay=${Math.floor((Date.now() - ended) / 1000)}`
  t.same(await issues(delay()), [])
  t.equal((await node.get(`/sessions/${id}/papers/classification-1.pdf${delay()}`)).status, 404)
  t.notMatch(await node.text(`/sessions/${id}${delay()}`), 'Issue 1')

  await node.send('/desk/grids', { name: 'Final', by: 'finishing-order', publish: 'yes' })
  await node.push(classification('Race 2'))
  await rule({ type: 'places-dropped', car: '1', places: '1' })
  t.same(await issues(), ['classification 1 provisional outdated', 'grid1 1 provisional outdated'])
  const to = scratch()
  await run(['export', id, '--data', node.data, '--to', to])
  t.match(readFileSync(join(to, 'index.html'), 'utf8'), /href="classification-1.pdf".*href="grid1.html"/s)
  t.match((await pagesOf(readFileSync(join(to, 'grid1-1.pdf'))))[0], 'Out of date')
  t.match(plain(readFileSync(join(to, 'grid1.html'), 'utf8')), /Out of date.* 1 1 Driver One/)

  await rule({ type: 'hide' })
  for (const path of ['papers/classification-1.pdf', 'papers/grid1', 'papers/grid1?delay=2'])
    t.equal((await node.get(`/sessions/${id}/${path}`)).status, 404, path)
  await run(['export', '--data', node.data, '--to', to])
  t.same(
    ['classification-1.pdf', 'grid1.html'].filter(name => existsSync(join(to, name))),
    [],
  )
})

t.test('a grid is previewed, published as a page and a PDF, and changed', async t => {
  const { node, id, issues, read } = await afterTheFlag(t)
  const rules = {
    name: 'Final',
    by: 'finishing-order',
    reversed: '2',
    car1: '12',
    penalty1: 'pit-lane',
    reason1: 'Engine',
  }
  const { preview } = await (await node.send('/desk/grids', rules)).json()
  t.same(
    preview.starters.map(({ number, place }) => [number, place]),
    [
      ['7', 1],
      ['1', 2],
      ['12', null],
    ],
  )
  t.same(await issues(), [])
  for (const [wrong, why] of [
    [{ car1: '99' }, '"99" does not name one car'],
    [{ penalty1: 'places' }, 'Say how many places car 12 drops'],
    [{ reversed: 'six' }, 'Write the places as a whole number'],
    [{ class: 'GT' }, 'No car of this session is in the class "GT"'],
  ] as const)
    t.match(await detail(await node.send('/desk/grids', { ...rules, ...wrong })), `422 ${why}`)

  await node.send('/desk/grids', { ...rules, publish: 'yes' })
  const page = plain(await node.text(`/sessions/${id}/papers/grid1`))
  t.match(page, /First 2 reversed 1 7 Driver Seven 2 1 Driver One .*12 Driver Twelve: Starts from the pit lane Engine/)
  t.match(
    await read('grid1'),
    /Final · Starting grid[\s\S]*Driver Seven[\s\S]*Driver One[\s\S]*from the pit lane Engine/,
  )
  await node.send('/desk/grids', { ...rules, name: 'Sprint', publish: 'yes' })
  await node.send('/desk/grids/grid1', { ...rules, name: 'Grand final', language: 'de', publish: 'yes' })
  t.same(await issues(), ['grid1 1 provisional replaced', 'grid2 1 provisional current', 'grid1 2 provisional current'])
  t.match(await read('grid1'), 'Grand final · Startaufstellung')
})
