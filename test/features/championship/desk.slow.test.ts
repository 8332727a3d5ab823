import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { openArchive } from '../../../lib/store/archive/archive.js'
import { accountsFile, detail, startBare, startDesk } from '../../desk/rig.js'
import { scrollsSideways, smallText, startBrowser, violations } from '../../rig/browser.js'
import { needs } from '../../rig/needs.js'
import { run, scratch } from '../../rig/node.js'
import { pagesOf } from '../../rig/pdf.js'
import { race } from '../../rig/race.js'
import { openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

const CUP = '/desk/championships/club-cup'
const brief = ({ drivers }) => drivers.map(each => `${each.name} ${each.points}`).join(', ')

async function startCup(t, data = scratch()) {
  const node = await startDesk(t, { data })
  const save = async (path, fields) => {
    const answer = await node.send(path, fields)
    if (!answer.ok) throw new Error(await detail(answer))
  }
  const stands = (expected, query = '') =>
    until(expected, async () => {
      const answer = await node.get(`/api/v1/championship${query}`)
      return answer.ok && brief(await answer.json()) === expected
    })
  t.notMatch(JSON.stringify(await node.desk()), /championship/i, 'a meeting without one is not nagged')
  await save('/desk/championships', { name: 'Club Cup', points: '10, 6, 4\n5-3-1', best: '3', of: 'races' })
  await save('/desk/championships', { name: 'GT Cup', class: 'GT', points: '9 1' })
  await save(`${CUP}/paste`, { pasted: 'Driver\tR1/1\tR1/2\tR2/1\nDriver One\t10\t5\t4\nThe Seventh\t6\t3\t10' })
  const { id } = (await node.json('/api/v1/live')).session
  await save(`${CUP}/assign`, { chosen: id, race: '2-race-2' })
  await save(`${CUP}/match`, { written: 'Driver Seven', driver: 'The Seventh' })
  await stands('Driver One 20, The Seventh 19, Driver Twelve 1')
  return { node, save, stands, id }
}

t.test("an edit reloads the championship's pages, and leaves the others alone", async t => {
  const { node, save } = await startCup(t)
  const epochs = () =>
    Promise.all(['/', '/championship'].map(async path => /data-epoch="(\w+)"/.exec(await node.text(path))[1]))
  const [table, standings] = await Promise.all(
    ['table', 'championship'].map(view => openStream(t, `${node.url}/events?view=${view}`)),
  )
  const before = await epochs()
  await save('/desk/championships', { name: 'Junior Cup', points: '3 1' })
  await until('the stream to end', () => standings.ended)
  const after = await epochs()
  t.same([table.ended, after[0] === before[0], after[1] === before[1]], [false, true, false])
  const pulled = await node.get(`/fragments/championship?epoch=${before[1]}`)
  t.equal(pulled.headers.get('x-epoch'), after[1], 'a page that polls is told so too')
})

t.test('a championship is run from the desk, and follows the results', async t => {
  const data = scratch()
  const { node, save, stands, id } = await startCup(t, data)
  t.match(
    await detail(await node.send(`${CUP}/paste`, { pasted: 'Driver;R2/2\nX;5' })),
    /422 A session counts as round 2, race 2/,
  )
  const venue = name => ({ pasted: `Driver;${name};Total\nOne;9;9` })
  await save('/desk/championships/gt-cup/paste', venue('Hill'))
  t.match(await detail(await node.send('/desk/championships/gt-cup/paste', venue('Park'))), /Round 1 is Hill, not Park/)
  await save('/desk/corrections', { type: 'not-classified', car: '1', session: id, confirm: 'yes' })
  await stands('The Seventh 21, Driver One 19, Driver Twelve 3')
  t.match(
    (await pagesOf(new Uint8Array(await (await node.get('/championship.pdf')).arrayBuffer())))[0],
    /The Seventh\s+6\s+\(3\)\s+10\s+5\s+21/,
  )

  const file = join(scratch(), 'cup.yaml')
  const yaml = await (await node.get(`${CUP}/season.yaml`, node.bearer)).text()
  writeFileSync(file, yaml)
  const printed = await run(['standings', file, '--output', 'json'])
  t.equal(brief(JSON.parse(printed.stdout)), 'The Seventh 21, Driver One 19, Driver Twelve 3')
  const next = await startBare(t, ['--accounts', await accountsFile()])
  t.match(
    await detail(await next.send('/desk/season-file', {}, { season: ['s.yaml', `points: [1]\nresults: ${file}`] })),
    /422 .*Choose that file too/,
  )
  t.equal((await next.send('/desk/season-file', {}, { season: ['cup.yaml', yaml] })).status, 200)
  await until('the upload to show', async () => (await next.json('/api/v1/championship')).drivers?.[0].points === 21)

  await save('/desk/championships/gt-cup/delete', { sure: 'on' })
  const calendar = 'name: Harbour Cup\nclass: GT\npoints: [9, 1]\ncalendar: [Harbour]'
  const upload = new FormData()
  upload.append('season', new Blob([calendar]), 'harbour.yaml')
  await fetch(`${node.url}/desk/season-file`, { method: 'POST', body: upload, headers: node.bearer })
  await stands('', '?class=gt')
  const { session } = race({ event: 'Harbour' })
    .car('5', { name: 'Five', class: 'GT' })
    .laps('5', 2, '1:30')
    .act({ type: 'end' })
    .snapshot()
  const imported = await (await openArchive(join(data, 'archive'))).add(session, 0)
  await stands('Five 9', '?class=gt')
  await save('/desk/corrections', { type: 'disqualify', car: '5', session: imported.id, confirm: 'yes' })
  await stands('Five 0', '?class=gt')
})

t.test('the standings suit a phone, and an open page follows the desk', needs('chromium'), async t => {
  const [{ node, save }, open] = await Promise.all([startCup(t), startBrowser(t)])
  const page = await open(`${node.url}/championship`, { viewport: { width: 360, height: 720 } })
  t.same([await violations(page), await scrollsSideways(page), await smallText(page)], [[], false, []])
  t.match(await page.innerText('#scores-1'), /Driver One\s*10\s*5\s*\(4\)\s*5\s*20/)
  await save(`${CUP}/extra`, { race: '2-race-2', driver: 'Driver Twelve', points: '30' })
  await page.waitForSelector('#scores-1:has-text("Driver Twelve")')
})
