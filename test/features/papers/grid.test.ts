import fc from 'fast-check'
import t from 'tap'
import { type GridPenalty, type GridRules, gridOf } from '../../../lib/features/papers/grid.js'
import { type Race, race } from '../../rig/race.js'

/** By best lap 1, 2, 3, 4, 5; by second-best 3, 2, 4, 1, and car 5 has only one lap. */
function qualifying() {
  const field = race({ kind: 'qualifying' })
  const times = { 1: ['90', '95'], 2: ['93', '91'], 3: ['92', '92', '99'], 4: ['93', '94'], 5: ['94'] }
  for (const [number, laps] of Object.entries(times)) for (const time of laps) field.laps(number, 1, time)
  return field
}

const grid = (field: Race, rules: Partial<GridRules>) =>
  gridOf(field.snapshot().session, { name: 'Race', by: 'best-lap', class: null, reversed: 0, penalties: [], ...rules })
const order = (field: Race, rules: Partial<GridRules> = {}) =>
  grid(field, rules)
    .starters.map(({ number, place }) => (place ? number : `(${number})`))
    .join(' ')
const drops = (car: string, places: number): GridPenalty => ({ car, type: 'places', places, reason: '' })
const sent = (car: string, type: GridPenalty['type']): GridPenalty => ({ car, type, places: 0, reason: '' })

t.test('by best lap, and by second-best, where two equal laps are both counted', async t => {
  t.equal(order(qualifying()), '1 2 3 4 5')
  t.equal(order(qualifying(), { by: 'second-best-lap' }), '3 2 4 1 5')
  const times = grid(qualifying(), { by: 'second-best-lap' }).starters.map(({ ms }) => ms)
  t.same(times, [92_000, 93_000, 94_000, 95_000, null])
})

t.test('a deleted lap earns no place, and a disqualified car starts last', async t => {
  const field = qualifying().act({ type: 'delete-lap', car: '3', lap: 1 })
  t.equal(order(field, { by: 'second-best-lap' }), '2 4 1 3 5')
  t.equal(order(field.act({ type: 'disqualify', car: '1' })), '2 3 4 5 1')
})

t.test('by finishing order, with the rulings; only classified cars are reversed', async t => {
  const field = race().laps('1', 3, '90').laps('2', 3, '91').laps('3', 3, '92').laps('4', 3, '93')
  field.act({ type: 'end' }).act({ type: 'penalty', car: '1', ms: 4000 }).act({ type: 'not-classified', car: '3' })
  t.equal(order(field, { by: 'finishing-order' }), '2 1 4 3')
  t.equal(order(field, { by: 'finishing-order', reversed: 2 }), '1 2 4 3')
  t.equal(order(field, { by: 'finishing-order', reversed: 8 }), '4 1 2 3')
  t.equal(order(field), '1 2 3 4', 'its best laps give another')
})

t.test('penalties come after the reversal, and add up', async t => {
  const penalised = (...penalties: GridPenalty[]) => order(qualifying(), { penalties })
  t.equal(penalised(drops('1', 3)), '2 3 4 1 5')
  t.equal(penalised(drops('1', 1), drops('1', 1)), '2 3 1 4 5')
  t.equal(penalised(drops('1', 2), drops('2', 2)), '3 4 1 2 5', 'each loses all its places')
  t.equal(penalised(drops('2', 10), sent('1', 'back')), '3 4 5 2 1')
  t.equal(penalised(sent('1', 'withdrawn'), sent('2', 'pit-lane'), sent('2', 'back')), '3 4 5 (2) (1)')
  t.equal(order(qualifying(), { reversed: 3, penalties: [drops('3', 1)] }), '2 3 1 4 5')
})

t.test('one class may have a grid of its own', async t => {
  t.equal(order(qualifying().car('4', { class: 'GT' }).car('2', { class: 'GT' }), { class: 'GT' }), '2 4')
})

t.test('whatever the penalties, each car is there once, and one without any loses nothing', async t => {
  const field = qualifying()
  const penalty = fc.tuple(fc.constantFrom('1', '2', '3', '4', '5'), fc.integer({ min: 1, max: 7 }))
  const holds = fc.property(fc.array(penalty, { maxLength: 6 }), given => {
    const { starters } = grid(field, { penalties: given.map(([car, places]) => drops(car, places)) })
    const clean = starters.filter(({ car }) => !given.some(([each]) => each === car))
    const cars = starters.map(({ car }) => car)
    return cars.sort().join('') === '12345' && clean.every(({ car, place }) => Number(place) <= Number(car))
  })
  t.doesNotThrow(() => fc.assert(holds, { seed: 1 }))
})
