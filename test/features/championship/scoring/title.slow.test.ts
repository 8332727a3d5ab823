// Title chances, held against every way in which a small season can end.
import fc from 'fast-check'
import t from 'tap'
import { championshipOf, seasonIn } from '../rig.js'

const RULES = [
  'places, points: [2, 1], starters: 3',
  'places, points: [5, 1], starters: 2',
  'bonus, for: fastest_lap, points: 1',
  'bonus, for: start, points: 1',
  'bonus, for: retirement, points: 1',
  'bonus, for: rival, points: 1, most: 2',
  'factor, times: 2, rounds: 4',
  'drop, best: 2',
  'drop, worst: 1, keep: disqualified',
  'drop, best: 2, keep: [last, disqualified]',
  'drop, best: 1, rounds: 3-4',
  'ties, by: counted_places',
  'ties, by: last_race',
  'ties, by: first_there',
  'ties, by: nothing',
]
const NAMES = ['A', 'B', 'C']

const finish = (name, position, status?) => ({
  drivers: [name],
  position,
  status,
  team: null,
  make: null,
  pole: false,
  fastestLap: false,
  bonus: 0,
})

/** Every order of any of these. */
function orders(names: string[]): string[][] {
  return [[], ...names.flatMap(name => orders(names.filter(other => other !== name)).map(rest => [name, ...rest]))]
}

/** Those outside the order stay away, retire or are disqualified. Up to two newcomers fill the field, and anybody may be fastest. */
function outcomes(names: string[], round: number, lapPays: boolean) {
  const absences = (out: string[]) =>
    out.reduce(
      (ways, name) =>
        ways.flatMap(way => [way, ...['retired', 'disqualified'].map(why => [...way, finish(name, null, why)])]),
      [[]],
    )
  return orders(names).flatMap(order =>
    absences(names.filter(name => !order.includes(name))).flatMap(out =>
      [0, 1, 2].flatMap(more => {
        const field = [...order, ...['X', 'Y'].slice(0, more).map(name => name + round)].map((name, at) =>
          finish(name, at + 1),
        )
        const cars = [...field, ...out]
        const fastest = lapPays ? [null, ...order] : [null]
        return fastest.map(name => ({
          round,
          kind: 'race',
          finishes: cars.map(car => ({ ...car, fastestLap: car.drivers[0] === name })),
        }))
      }),
    ),
  )
}

function holds(names: string[], left: number, numRuns: number) {
  const picks = fc.array(fc.nat(), { minLength: 4 - left, maxLength: 4 - left })
  const seen = new Set()
  const property = fc.property(fc.subarray(RULES, { maxLength: left > 1 ? 3 : 5 }), picks, (rules, picked) => {
    const ways = round =>
      outcomes(
        names,
        round,
        rules.some(rule => rule.includes('fastest')),
      )
    const results = picked.map((pick, at) => {
      const full = ways(at + 1).filter(
        ({ finishes }) => finishes.length === names.length && finishes.every(car => names.includes(car.drivers[0])),
      )
      return full[pick % full.length]
    })
    const yaml = `version: 3\npoints: [4, 2, 1]\nrounds: 4\nrules: [{rule: tables, show: drivers}, ${rules.map(rule => `{rule: ${rule}}`)}]`
    const season = { ...seasonIn(yaml), results }
    const newcomer = [3, 4].slice(-left).map(round => ({
      round,
      kind: 'race',
      finishes: ['N', `X${round}`, `Y${round}`].map((name, at) => finish(name, at + 1)),
    }))
    const ends =
      left > 1 ? ways(3).flatMap(third => ways(4).map(fourth => [third, fourth])) : ways(4).map(last => [last])
    const champions = new Set<string>()
    for (const end of [...ends, newcomer])
      for (const { name, position } of championshipOf({ ...season, results: [...results, ...end] }).drivers)
        if (position === 1) champions.add(name)
    for (const { name, title } of championshipOf(season).drivers) {
      seen.add(title)
      const truth = !champions.has(name) ? 'lost' : champions.size === 1 ? 'won' : 'possible'
      if (title !== truth) throw new Error(`${name} is ${title}, and the champions can be ${[...champions]}`)
    }
  })
  fc.assert(property, { seed: 21, numRuns, endOnFailure: true })
  return [...seen].sort()
}

t.test('with one round left', async t => t.same(holds(NAMES, 1, 60), ['lost', 'possible', 'won']))

t.test('with two rounds left', async t => t.ok(holds(NAMES.slice(0, 2), 2, 10).includes('possible')))

t.test('they are not shown where there is no best case', async t => {
  for (const rule of [
    'for: rival, points: 1',
    'for: retirement, points: 9',
    'for: start, points: -1',
    'for: pole, points: 1, class: GT',
  ]) {
    const season = seasonIn(
      `version: 3\npoints: [4]\nrounds: 2\nrules: [{rule: bonus, ${rule}}]`,
      'round,position,driver\n1,1,A',
    )
    t.equal(championshipOf(season).drivers[0].title, null, rule)
  }
})
