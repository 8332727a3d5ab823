// The stewards' results through the desk alone.
import { createHash } from 'node:crypto'
import t from 'tap'
import { detail } from '../../desk/rig.js'
import { needs } from '../../rig/needs.js'
import { pagesOf } from '../../rig/pdf.js'
import { startRedis } from '../../rig/redis.js'
import { until } from '../../rig/until.js'
import { entries, startClub } from '../meetings/rig.js'

const resultOf = async (club, id) =>
  (await club.json(`/api/v1/sessions/${id}`)).rows?.map(row => `${row.position}:${row.number}:${row.points}`).join(' ')
const sheetOf = async (club, id, paper) =>
  (await pagesOf(Buffer.from(await (await club.get(`/sessions/${id}/papers/${paper}.pdf`)).arrayBuffer()))).join('\n')

async function heatsSummed(club) {
  const first = await club.race('Heat 1', { cars: ['1', '7', '74'] })
  const second = await club.race('Heat 2', { cars: ['74', '7', '1'] })
  const fields = { name: 'Heats', by: 'points', scale: '0, 2, 3', [first]: 'yes', [second]: 'yes' }
  return { first, second, fields, ...(await club.save('/combine', fields)) }
}

t.test('summed heats are a session, follow their rulings until official, and can be taken back', async t => {
  const club = await startClub(t)
  const { id, first, second, fields } = await heatsSummed(club)
  t.equal(await resultOf(club, id), '1:74:3 2:1:3 3:7:4')
  const { session } = await club.json(`/api/v1/sessions/${id}`)
  t.match(session, { madeBy: 'points', madeFrom: [first, second], meeting: '2027-05-01', status: 'provisional' })
  t.match(await club.words(`/sessions/${id}`), 'Sum of points (0–2–3): Heat 1 + Heat 2')
  t.match(await (await club.get(`/api/v1/sessions/${id}.csv`)).text(), /points,best_lap\r\n1,74,.*,3,/)
  await club.save('/papers', { session: id, classification: 'yes' })
  t.match(await sheetOf(club, id, 'classification'), /Points[\s\S]*1 74 3[\s\S]*Heat 1 \+ Heat 2/)
  t.match(await detail(await club.send('/combine', fields)), '409 Heat 1 is part of another result')

  await club.rule({ session: id, type: 'name', car: '7', name: 'Driver Seven' })
  await club.rule({ session: first, type: 'disqualify', car: '74' })
  await until('the sum to follow', async () => (await resultOf(club, id)) === '1:1:3 2:74:4 3:7:4')
  t.equal((await club.names(id))[2], 'Driver Seven', 'its own rulings stay')
  t.match(await sheetOf(club, id, 'classification'), 'Out of date')

  await club.rule({ session: id, type: 'official' })
  await club.rule({ session: second, type: 'disqualify', car: '1' })
  await club.restart()
  await until('the desk to say so', async () => /Heats is official, and/.test((await club.json('/desk')).remarks))
  t.equal(await resultOf(club, id), '1:1:3 2:74:4 3:7:4')
  await club.save(`/combine/${id}/again`)
  t.equal(await resultOf(club, id), '1:74:4 2:7:4 3:1:4')
  t.notMatch((await club.json('/desk')).remarks.join(), 'is official')

  await club.save(`/combine/${id}/take-back`)
  t.equal((await club.get(`/api/v1/sessions/${id}`)).status, 404)
  t.not((await club.save('/combine', fields)).id, id)
})

t.test('a sum and a countback are told as such, and give nobody a pole or a lap led', async t => {
  const club = await startClub(t)
  await club.race('Qualifying', { kind: 'qualifying', cars: ['7', '1', '74'] })
  const { id, second } = await heatsSummed(club)
  const facts = async each => club.json(`/api/v1/sessions/${each}/summary`)
  t.match(await facts(id), { winners: [{ number: '74' }], poles: [{ number: '7' }], complete: true })
  t.same([(await facts(id)).lapsLed, (await club.json(`/api/v1/sessions/${id}`)).rows[0].grid], [[], null])
  t.match(await club.words(`/sessions/${id}/summary`), 'Heat 1 + Heat 2')
  await club.rule({ session: second, type: 'count-back', lap: '3' })
  t.match((await facts(second)).lapsLed, [{ number: '74', laps: 3 }])
})

t.test('a typed result takes its names from the entry list, and can be typed again', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver One', 7: 'Driver Seven', 74: 'Driver Last' }) })
  const failed = await club.race('Race 1', { flag: false, to: 1 })
  t.match(await detail(await club.send('/type', { name: 'Race 1', kind: 'race', result: '7\n7' })), '422 Line 2: car 7')
  const { id } = await club.save('/type', { name: 'Race 1', kind: 'race', result: '7\n1\n74 DNF', replaces: failed })
  t.same(await club.names(id), ['Driver Seven', 'Driver One', 'Driver Last'])
  t.match((await club.json(`/api/v1/sessions/${id}`)).session, { madeFrom: [failed], meeting: '2027-05-01' })
  t.match(await club.words(`/sessions/${id}`), 'Entered by hand')
  t.match(await club.words('/sessions'), 'Race 1 1. Driver Seven')
  await club.save(`/type/${id}`, { result: '74\n7\n1 DSQ' })
  t.equal(await resultOf(club, id), '1:74:null 2:7:null null:1:null')
})

t.test('a grid goes by a sum, or by a ballot that its printed seed repeats', async t => {
  const club = await startClub(t)
  const { id } = await heatsSummed(club)
  const grid = async fields =>
    (await club.save('/grids', { session: id, publish: 'yes', ...fields })).preview.slots.map(({ number }) => number)
  t.same(await grid({ name: 'Final', by: 'finishing-order' }), ['74', '1', '7'])
  const drawn = await grid({ name: 'Race 3', by: 'ballot' })
  const [, seed] = /By ballot · Seed (\d+)/.exec(await sheetOf(club, id, 'grid2'))
  const lot = number => createHash('sha256').update(`${seed} ${number}`).digest('hex')
  t.same(
    drawn,
    ['1', '7', '74'].sort((a, b) => lot(a).localeCompare(lot(b))),
  )
})

t.test('a grid goes by the standings, with newcomers at the back', async t => {
  const folder = t.testdir({
    'season.yaml': 'name: Cup\npoints: [9, 6]\nresults: results.csv\n',
    'results.csv': 'round,position,driver\n1,1,Driver Last\n1,2,"Seven, Driver"\n',
  })
  const club = await startClub(t, undefined, ['--season', `${folder}/season.yaml`])
  const { id } = await club.save('/type', {
    name: 'Entries',
    kind: 'practice',
    result: 'No,Name\n1,Driver One\n7,Driver Seven\n74,Driver Last',
  })
  const { preview } = await club.save('/grids', { session: id, name: 'Race', by: 'standings', publish: 'yes' })
  t.same([preview.slots.map(({ number }) => number), preview.unranked], [['74', '7', '1'], ['1']])
  t.match(await sheetOf(club, id, 'grid1'), 'By the standings · Cup')
})

t.test('a typed result scores, and a dead heat in it shares the points', async t => {
  const folder = t.testdir({ 'season.yaml': 'points: [25, 18, 15]\ncalendar:\n  - session: Final\n' })
  const club = await startClub(t, undefined, ['--season', `${folder}/season.yaml`])
  const result = 'No,Name,Status\n1,Driver One,\n7,Driver Seven,\n74,Driver Last,\n9,Driver Nine,DNF'
  const { id } = await club.save('/type', { name: 'Final', kind: 'race', result })
  await club.rule({ session: id, type: 'dead-heat', car: '7', with: '1' })
  t.equal(await resultOf(club, id), '1:1:null 1:7:null 3:74:null null:9:null')
  t.match(await club.words(`/sessions/${id}`), /Driver Seven ?: Dead heat/)
  const points = async () => (await club.json('/api/v1/championship')).drivers.map(({ points }) => points)
  t.same((await points()).slice(0, 3), [21.5, 21.5, 15])
})

t.test('a share of 0 classifies every starter, from the set-up page or the meeting', async t => {
  const club = await startClub(t)
  await club.save('/event', { classifiedPercent: 0 })
  const id = await club.race('Race 1', { to: 8, laps: { 74: 1 } })
  t.match(await resultOf(club, id), '3:74')
  t.match(await club.html('/desk/event'), /name="classifiedPercent"[^>]*value="0"/)
  await club.save('/event', { classifiedPercent: 50, past: 'yes' })
  t.match(await resultOf(club, id), 'null:74')
  await club.save('/meetings/2027-05-01', { classifiedPercent: 0, past: 'yes' })
  t.match(await resultOf(club, id), '3:74')
})

t.test('a sum reaches every node of a cluster, and follows a ruling on either', needs('redis-server'), async t => {
  const flags = ['--redis', (await startRedis(t)).url]
  const one = await startClub(t, undefined, flags)
  const other = await startClub(t, undefined, flags, one)
  const { id, first } = await heatsSummed(one)
  await until('the other node to have it', async () => (await resultOf(other, id)) === '1:74:3 2:1:3 3:7:4')
  await other.rule({ session: first, type: 'disqualify', car: '74' })
  for (const node of [one, other])
    await until('the sum to follow', async () => (await resultOf(node, id)) === '1:1:3 2:74:4 3:7:4')
  t.equal(await one.digest(`/api/v1/sessions/${id}.csv`), await other.digest(`/api/v1/sessions/${id}.csv`))
})
