/** A race's result as it is written into the season file itself. */

import type { Setting } from '../../../feeds/mapping/setting.js'
import { choice, count, lapTime, ordinal, text, truth } from '../../../feeds/mapping/values.js'
import type { Finish, RaceResult } from '../scoring/season.js'
import type { Names } from './results-csv.js'
import { itemsOf, read, SLOT_KEYS, slotIn } from './settings.js'
import { fraction } from './values.js'

const KEYS = [...SLOT_KEYS, 'whole_round', 'copy_of', 'provisional', 'cars']
const CAR_KEYS = [
  'position',
  'driver',
  'team',
  'make',
  'pole',
  'fastest_lap',
  'bonus',
  'status',
  'number',
  'class',
  'grid',
  'best_lap',
  'laps_led',
  'record',
]
const STATUS = {
  ...choice(['retired', 'not-started', 'disqualified']),
  complaint: 'is not retired, not-started or disqualified',
}

function finishOf(item: Setting, names: Names): Finish {
  const car = item.group(CAR_KEYS)
  const drivers = itemsOf(car.get('driver')).map(driver => names.driver.add(driver.text()))
  if (drivers.length === 0) item.refuse('"driver" is missing')
  const [team, make] = [read(car.get('team'), text), read(car.get('make'), text)]
  const told = {
    status: read(car.get('status'), STATUS),
    number: read(car.get('number'), text),
    class: read(car.get('class'), text),
    grid: read(car.get('grid'), ordinal),
    bestLapMs: read(car.get('best_lap'), lapTime),
    lapsLed: read(car.get('laps_led'), count),
    record: read(car.get('record'), truth),
  }
  return {
    ...Object.fromEntries(Object.entries(told).filter(([, value]) => value)),
    position: read(car.get('position'), ordinal),
    drivers,
    team: team && names.team.add(team),
    make: make && names.make.add(make),
    pole: read(car.get('pole'), truth) ?? false,
    fastestLap: read(car.get('fastest_lap'), truth) ?? false,
    bonus: read(car.get('bonus'), fraction) ?? 0,
  }
}

export function writtenResult(item: Setting, names: Names, byClass: boolean): RaceResult {
  const group = item.group(KEYS)
  const copyOf = read(group.get('copy_of'), text) ?? undefined
  const seen = new Set<string>()
  const finishes = itemsOf(group.get('cars')).map(car => {
    const finish = finishOf(car, names)
    const deadHeat = car.group(CAR_KEYS).get('position')?.text().includes('=')
    const claims = [
      ...finish.drivers.map(name => `"${name}"`),
      ...(finish.position && !deadHeat ? [`position ${finish.position}${byClass ? ` of ${finish.class}` : ''}`] : []),
    ]
    for (const claim of claims) {
      // A timekeeper may give two cars one name, and a copy must add up as its session did.
      if (seen.has(claim) && !copyOf) car.refuse(`this race has ${claim} twice`)
      seen.add(claim)
    }
    return finish
  })
  const [wholeRound, provisional] = ['whole_round', 'provisional'].map(key => read(group.get(key), truth) ?? undefined)
  return { ...slotIn(item, group), finishes, wholeRound, copyOf, provisional }
}
