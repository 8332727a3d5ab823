import t from 'tap'
import { tableCsv } from '../../lib/features/api/csv.js'
import { flatRows, liveData } from '../../lib/features/api/live-data.js'
import { carPage } from '../../lib/features/car/page.js'
import { isClassifiedBy, placeOf } from '../../lib/timing/rules/classified.js'
import { asPast } from '../../lib/timing/rules/classify.js'
import { needs } from '../rig/needs.js'
import { ms, race, row } from '../rig/race.js'
import { sessionsOf } from '../rig/recordings.js'
import { livePage, sceneFor, textOf } from '../rig/view.js'

const places = ({ rows }) => rows.map(each => `${each.number}:${placeOf(each) ?? '-'}`).join(' ')
const finish = run => run.session({ flag: 'chequered', phase: 'finished' })
/** Car 2 stops on its last lap, 3 is lapped and takes the flag, and 4 does one lap. */
const club = (session = {}) =>
  race(session).laps('1', 10, '1:30.1').laps('2', 9, '1:31.1').laps('3', 9, '1:45.1').laps('4', 1, '1:40.1')

t.test('a car that did not take the flag is no finisher, though the feed never says that it retired', async t => {
  t.equal(places(club().snapshot().session), '1:1 2:2 3:3 4:4', 'while the race runs')
  t.equal(places(finish(club()).snapshot().session), '1:1 3:2 2:- 4:-')
})

t.test('a race that was stopped is finished by every car that was still going round', async t => {
  t.equal(places(finish(club().session({ flag: 'red' })).snapshot().session), '1:1 2:2 3:3 4:-')
  t.equal(places(club().act({ type: 'end' }).snapshot().session), '1:1 2:2 3:3 4:-')
})

t.test('a share of the laps stands in for taking the flag, and 0 classifies every starter', async t => {
  t.equal(places(finish(club({ classifiedPercent: 75 })).snapshot().session), '1:1 2:2 3:3 4:-')
  t.equal(places(finish(club({ classifiedPercent: 0 })).snapshot().session), '1:1 2:2 3:3 4:4')
  const marked = club({ classifiedPercent: 0 }).car('2', { remark: 'Not classified' })
  t.equal(places(finish(marked).snapshot().session), '1:1 3:2 4:3 2:-')
})

t.test('the stewards may give a place to a car that missed the flag', async t => {
  const run = finish(club()).act({ type: 'position', car: '2', position: 4 })
  t.equal(places(run.snapshot().session), '1:1 3:2 2:3 4:-')
})

t.test("points go to those that the result classifies, or by the championship's own share", async t => {
  const { rows } = finish(club()).act({ type: 'disqualify', car: '3' }).snapshot().session
  const scoring = percent => rows.filter(each => isClassifiedBy(each, percent, 10)).map(({ number }) => number)
  t.same([null, 90, 0].map(scoring), [['1'], ['1', '2'], ['1', '2', '4']])
})

t.test('a car that is not classified has no position in any format', async t => {
  const run = finish(club().car('1', { class: 'A' }).car('4', { class: 'B' })).act({ type: 'disqualify', car: '1' })
  const scene = sceneFor(livePage, run)
  for (const rows of [(liveData(scene) as { rows: object[] }).rows, flatRows(scene)]) {
    t.has(rows.at(-1), { number: '1', position: null, classPosition: null, classified: false })
  }
  t.match(tableCsv(scene), /\n,4,Driver 4,4,not-classified,/)
  t.notMatch(textOf(carPage, run, { number: '1' }), /In class/)
})

t.test('added time is marked, whether the desk or the timekeeper added it', async t => {
  const run = finish(club().car('3', { totalMs: 9 * ms('1:45.1') + 10_000 })).act({
    type: 'penalty',
    car: '1',
    ms: 5000,
  })
  t.same(
    ['1', '3', '2'].map(number => row(run.snapshot(), number).addedMs),
    [5000, 10_000, null],
  )
  t.match(textOf(livePage, run), /Penalty.*\+5 s.*\+10 s/)
  t.match(textOf(carPage, run, { number: '3' }), /Penalty \+10 s/)
  t.match(tableCsv(sceneFor(livePage, run)), /,added_time\r\n1,1,.*,5\r\n2,3,.*,10\r\n/)
})

t.test('in real races', needs('shared'), async t => {
  const [knockhill] = await sessionsOf('feeds/rmonitor/knockhill-2026-race.txt')
  t.match(places(knockhill), /:12 78:- 155:- 96:- 23:- 69:-$/)
  const [shanghai] = await sessionsOf('feeds/f1/2026-shanghai-sprint')
  const added = ({ rows }) => rows.filter(each => each.addedMs).map(each => [each.number, each.addedMs])
  t.same([added(knockhill), added(shanghai)], [[['55', 10_000]], [['11', 5000]]])
})

t.test('a race that goes to the archive while it waits for a last car has its finishers too', async t => {
  const { session } = race().laps('1', 10, '1:30').laps('2', 9, '1:31').session({ flag: 'chequered' }).snapshot()
  t.same([session.info.status, places(asPast(session))], ['live', '1:1 2:-'])
})
