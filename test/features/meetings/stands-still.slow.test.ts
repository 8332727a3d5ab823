import fc from 'fast-check'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { DAY, entries, MINUTE, startClub } from './rig.js'

const NAMES = ['Driver Alpha', 'Driver Beta', 'Driver Gamma', 'Driver Delta']
const pick = (list, n) => list[n % list.length]

/** Each gives the sessions that it may change, or `points` for an edit of the championship. */
const STEPS = {
  async race(club, n) {
    club.clock.pass(30 * MINUTE)
    await club.race(pick(['Race 1', 'Race 2'], n), {
      from: pick([1, 2], n >> 1),
      to: 5,
      flag: n % 5 > 0,
      laps: { 74: 3 },
    })
    // One that the timekeeper never ends is over all the same.
    if (n % 5 === 0) club.clock.pass(120 * MINUTE)
  },
  resend: club => club.lastTable && club.node.push(club.lastTable).then(() => undefined),
  async entries(club, n, meeting) {
    const text = entries({ 1: pick(NAMES, n), ...(n % 3 && { 74: pick(NAMES, n + 1) }) })
    await club.save('/entries', { text, ...(n % 2 && { meeting }) })
  },
  async details(club, n, meeting) {
    if (meeting)
      await club.save(`/meetings/${meeting}`, {
        name: `Event ${n}`,
        circuit: `Ring ${n}`,
        classifiedPercent: pick([0, 90], n),
      })
  },
  usual: (club, n) =>
    club
      .save('/event', {
        event: `Cup ${n}`,
        timezone: pick(['Asia/Tokyo', 'America/Chicago'], n),
        classifiedPercent: pick([50, 95], n),
      })
      .then(() => undefined),
  kind: (club, n) => club.save('/feed/reading', { kind: pick(['', 'practice', ''], n) }).then(() => undefined),
  timetable: (club, n) =>
    club.save('/timetable', { text: `${9 + (n % 3)}:00 Race 1\n14:00 Race 2` }).then(() => undefined),
  async prepare(club, n, meeting) {
    const from = new Date(club.clock.now + (n % 3) * 30 * DAY).toISOString().slice(0, 10)
    await club.save('/meetings', { from, name: `Meeting ${n}`, copy: meeting, confirm: 'yes' })
  },
  async upload(club, n) {
    const date = n % 2 ? { date: '2014-06-14' } : {}
    await club.save('/files/import', date, {
      file: ['old.xml', table(['1', '7'], 9 + n, { name: 'Race 1', flag: 'chequered' })],
    })
  },
  restart: club => club.restart(),
  jump: (club, n) => club.clock.pass(pick([DAY, 30 * DAY, 3 * DAY, 400 * DAY], n)),
  async issue(club, _n, _meeting, session) {
    if (session) await club.send('/papers', { session, classification: 'yes' })
    return [session]
  },
  async official(club, _n, _meeting, session) {
    if (session) await club.rule({ type: 'official', session })
    return [session, 'points']
  },
  async count(club, n, _meeting, session) {
    await club.send('/championships/cup/assign', { chosen: session, race: `${1 + (n % 8)}-race-1` })
    return ['points']
  },
  async ruling(club, _n, meeting, session) {
    await club.send('/past', { meeting, [session]: 'yes' })
    return [session, 'points']
  },
}

async function recordOf(club, id) {
  const { session, rows } = await club.json(`/api/v1/sessions/${id}`)
  const { issues } = await club.json(`/api/v1/sessions/${id}/papers`)
  const { name, kind, meeting, event, track, startedAt, utcOffsetMinutes } = session
  // Until the next session begins, one that was never ended cannot say who missed the flag.
  const cars = rows.map(row => [row.number, row.name, row.drivers, row.class, row.laps, row.totalMs, row.grid])
  const places = session.flag === 'chequered' && rows.map(row => [row.position, row.classified])
  const papers = await Promise.all(issues.map(async ({ url, validity }) => [url, validity, await club.digest(url)]))
  return { name, kind, meeting, event, track, startedAt, utcOffsetMinutes, cars, places, papers }
}

const step = fc.tuple(fc.constantFrom('race', 'race', 'resend', ...Object.keys(STEPS)), fc.nat(59))

for (const [run, steps] of fc
  .sample(fc.array(step, { minLength: 45, maxLength: 45 }), { seed: 18, numRuns: 3 })
  .entries()) {
  t.test(`a finished session's result, points and papers change only by a ruling: run ${run + 1}`, async t => {
    const club = await startClub(t)
    await club.save('/championships', { name: 'Cup', points: '10 6 4', rounds: 8 })
    const held = new Map()
    let counted = 0
    for (const [name, n] of [['entries', 2], ['race', 1], ['count', 0], ...steps]) {
      const { meetings } = await club.json('/api/v1/meetings')
      const finished = [...held].filter(([id, record]) => id !== 'points' && record.places)
      const [session = '', { meeting } = {}] = finished.length > 0 ? pick(finished, n) : []
      const named = name === 'ruling' ? meeting : (meetings.length > 0 && pick(meetings, n).id) || ''
      const changed = (await STEPS[name](club, n, named, session)) ?? []

      const now = new Map([
        ['points', (await club.json('/api/v1/championship')).drivers.map(each => [each.name, each.points])],
      ])
      for (const { id } of (await club.json('/api/v1/sessions')).sessions) now.set(id, await recordOf(club, id))
      const expected = [...held].filter(([id]) => !changed.includes(id))
      if (
        !t.strictSame(
          expected.map(([id]) => [id, now.get(id)]),
          expected,
          `after ${name} ${n}`,
        )
      )
        return
      for (const [id, record] of now) held.set(id, record)
      counted = Math.max(counted, now.get('points').length)
    }
    t.ok(held.size > 4 && counted > 0, 'there were sessions and points to hold')
  })
}
