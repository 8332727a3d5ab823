// The story that format-2 holds: a club's meetings of May and June, run through the desk of release 1.1.0.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { png } from '../rig/meeting.js'
import { projectPath } from '../rig/needs.js'
import { act, ask, push } from './client.js'
import { clock, hold, joined, release } from './making.js'

const ofFormat1 = name => readFileSync(projectPath('test/frozen/format-1', name))
const file = (name, bytes) => new File([bytes], name)
const pdf = title => file('signed.pdf', `%PDF-1.4\n% ${title}\n%%EOF\n`)

const CIRCUIT = JSON.stringify({
  type: 'LineString',
  coordinates: [0, 1, 2, 3, 4, 5, 6, 7, 0].map(step => {
    const angle = (step * Math.PI) / 4
    return [-1 + 0.006 * Math.cos(angle), 52 + 0.002 * Math.sin(angle)]
  }),
})

/** The feed gives no makes or classes, and no driver for car 20, so those come from the entry list alone. */
function entryList(driverOf20, classOf) {
  const lines = Array.from({ length: 22 }, (_, index) => index + 1).map(number =>
    [number, number === 20 ? driverOf20 : '', number % 2 ? 'Aster GT' : 'Boreal RS', classOf(number)].join(),
  )
  return ['Number,Driver,Car,Class', ...lines].join('\n')
}

/** One in `step` of a simulated session's documents, under another name. */
async function session(simulation, name, step) {
  const all = await release.simulate({ laps: 4, ...simulation })
  const own = all.filter(each => each.name === (simulation.programme ? 'Qualifying' : 'Race'))
  const sparse = own.filter((_, index) => index % step === 0 || index === own.length - 1)
  return sparse.map(({ atMs, xml }) => ({
    atMs,
    xml: xml
      .replace(/(<session [^>]*?name=")[^"]*/, `$1${name}`)
      .replace(/ (make|event|speed_\d)="[^"]*"/g, '')
      .replace(/(number="20") name="[^"]*" short_name="[^"]*"/, '$1'),
  }))
}

async function setUp(desk, node, webhookUrl) {
  await desk('/event', { event: 'Spring Meeting', timezone: 'Europe/London', classifiedPercent: 75 })
  await desk('/event/circuit', { circuit: file('kestrel-ring.geojson', CIRCUIT) })
  await desk('/event/columns', { race: 'position, number, name, class, laps, gap, best_lap' })
  const club = { name: 'Kestrel Motor Club', colour: '#0b5d3b', address: 'https://timing.example.org' }
  await desk('/club', { ...club, logo: file('logo.png', png()) })
  await desk('/club/sponsors', { sponsor: 'Müller Tyres', url: 'example.com', image: file('tyres.png', png(40, 20)) })
  await desk('/driver-limits', { revision: 0, most0: '4:30', class1: 'Am', least1: '0:30', stretch1: '1:15' })
  await desk('/championships', { name: 'Club Cup', points: '10 8 6 5 4 3 2 1\n5 4 3 2 1', fastest: 1, rounds: 4 })
  await desk('/championships', { name: 'Am Trophy', class: 'Am', points: '9 6 4 3 2 1' })
  const { added } = await desk('/webhooks', { url: webhookUrl, result: 'on' })

  const winter = await release.simulate({ seed: 3, laps: 2, event: 'Winter Test' }, Date.parse('2025-03-01T10:00Z'))
  await desk('/files/import', { file: file('winter.xml', joined(winter)) })

  await desk('/channels', { name: 'karts' })
  const karts = { url: `${node.url}/channels/karts` }
  await desk('/feed/reading', { mapping: file('mapping.yaml', ofFormat1('mapping/mapping.yaml')) }, karts)
  await desk('/event', { event: 'Kart Open' }, karts)
  await desk('/timetable', { day: '2025-05-03', text: '8:00 Final A' }, karts)
  await desk('/notices', { title: 'Karts are weighed after the final' }, karts)
  const { token } = await desk('/feed/token', {}, karts)
  await push(karts, ofFormat1('mapping/heat.xml'), token)
  return { webhookSecret: added.secret, kartsToken: token }
}

/** Tells it to a lone node, or to a cluster's in turn. It ends in mid-race, and gives what the timekeeper sent next. */
export async function holdTwoMeetings(nodes, { operator, journalist }, webhookUrl) {
  const [node] = nodes
  const desk = (path, fields, to = node) => act(to, operator, path, fields)
  const correct = fields => desk('/corrections', fields)
  const count = (chosen, race, id = 'club-cup') => desk(`/championships/${id}/assign`, { chosen, race })
  const notice = async fields => (await desk('/notices', fields)).notices[0].id
  const grid = fields => desk('/grids', { by: 'best-lap', publish: 'yes', ...fields })
  async function run(documents, startsAt) {
    await hold(nodes, documents, startsAt)
    // The entry list fills the session in, by the machine's own timers.
    await sleep(1500)
    clock.pass(120_000)
  }

  clock.set('2025-05-03T07:00Z')
  const secrets = await setUp(desk, node, webhookUrl)
  await desk('/timetable', { day: '2025-05-03', text: '10:00-10:20 Qualifying\n14:00 Race 1\n16:00 Race 2' })
  await desk('/entries', { text: entryList('Driver Twenty', number => (number > 14 ? 'Am' : 'Pro')) })
  await notice({ title: 'Final instructions for May', text: 'Sign on by 9:00.', file: pdf('Bulletin 1 of May') })
  await run(await session({ seed: 11, programme: 'weekend' }, 'Qualifying', 24), '2025-05-03T09:00Z')
  await grid({ name: 'Race 1', reversed: 4, car1: 7, penalty1: 'places', places1: 3, reason1: 'Yellow flags' })
  await run(await session({ seed: 12 }, 'Race 1', 8), '2025-05-03T13:00Z')
  await desk('/papers', { classification: 'yes' })
  await correct({ type: 'penalty', car: '7', seconds: 10, reason: 'Track limits' })
  await notice({ kind: 'decision', title: 'Car 7: 10 seconds', file: pdf('Decision 1 of May') })
  await correct({ type: 'official' })
  await desk('/papers/again')
  await run(await session({ seed: 13 }, 'Race 2', 8), '2025-05-03T15:00Z')
  await correct({ type: 'did-not-finish', car: '9' })
  await correct({ type: 'official' })
  await count('2025-05-03-race-1', '1-race-1')
  await count('2025-05-03-race-2', '1-race-2')
  await count('2025-05-03-race-1', '1-race-1', 'am-trophy')
  await desk('/championships/club-cup/extra', { race: '1-race-1', driver: 'Driver Twenty', points: 2.5 })

  clock.set('2025-06-07T07:00Z')
  await desk('/event', { event: 'Summer Meeting', classifiedPercent: 90 })
  const text = 'Saturday\n10:00-10:20 Qualifying\n14:00 Sprint\n16:00 Race 2\nSunday\n11:00 Feature race'
  const { items } = await desk('/timetable', { day: '2025-06-07', text })
  await desk('/entries', { text: entryList('Driver Reserve', number => (number > 11 ? 'Am' : 'Pro')) })
  await desk('/notices/clear')
  await notice({ title: 'Final instructions for June', text: 'Sign on by 9:30.', file: pdf('Bulletin 1 of June') })
  const mistaken = await notice({ title: 'Posted in error', text: 'Wrong paddock.', file: pdf('Bulletin 2 of June') })
  clock.pass(60_000)
  await desk('/notices/withdraw', { notice: mistaken })
  await run(await session({ seed: 21, programme: 'weekend' }, 'Qualifying', 24), '2025-06-07T09:00Z')
  await grid({ name: 'Sprint', class: 'Am', car1: 20, penalty1: 'pit-lane' })
  await run(await session({ seed: 22 }, 'Race 1', 8), '2025-06-07T13:30Z')
  await desk('/timetable/tie', { item: items[1].id, was: '2025-06-07-race-1' })
  await desk('/timetable/slip', { item: items[2].id, minutes: 10 })
  await correct({ type: 'laps-off', car: '4', laps: 1, reason: 'Short cut' })
  await notice({ kind: 'decision', title: 'Car 4: one lap', text: 'It cut the chicane.' })
  await desk('/papers', { classes: 'yes', chart: 'yes', language: 'de' })
  await count('2025-06-07-race-1', '2-race-1')

  const last = await session({ seed: 23 }, 'Race 2', 8)
  const half = last.length >> 1
  await run(last.slice(0, half), '2025-06-07T15:10Z')
  await correct({ type: 'name', car: '3', name: 'Number Three' })
  await act(node, journalist, '/posts', { text: 'Rain at turn 1' })
  await count((await ask(node, '/api/v1/live')).session.id, '2-race-2')
  return { ...secrets, rest: joined(last.slice(half)) }
}
