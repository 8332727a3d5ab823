import type { Kind } from '../model/reading.js'
import type { SportRules } from './sport.js'

const WHO = ['position', 'number', 'name', 'short_name', 'state']
const CLASSES = ['class', 'class_position', 'class_gap']
const TIMED = [...WHO, 'team', ...CLASSES, 'best_lap', 'gap', 'interval', 'sectors', 'last_lap']
const RACING = ['laps', 'total_time', 'gap', 'interval', 'added_time', 'sectors', 'last_lap', 'best_lap']
const PRACTICE = [...TIMED, 'ideal_lap', 'tyre', 'laps']

const COLUMNS: Readonly<Record<Kind, readonly string[]>> = {
  race: [...WHO, 'gained', 'team', ...CLASSES, ...RACING, 'tyre', 'stint', 'stops', 'pit_time'],
  practice: PRACTICE,
  warmup: PRACTICE,
  qualifying: [...TIMED, 'parts', 'ideal_lap', 'tyre', 'laps'],
}

const FACTS = ['gap', 'interval', 'laps', 'last_lap', 'best_lap', 'ideal_lap', 'parts', 'tyre']

export const motor: SportRules = {
  measure: kind => (kind === 'race' ? 'distance' : 'best-lap'),
  hasLaps: true,
  hasSplits: false,
  sharesPlaces: false,
  plausibleShare: 0.5,
  results: { decimals: 3, minutes: 'if-any' },
  columns: kind => COLUMNS[kind],
  facts: kind => (kind === 'race' ? [...FACTS, 'stops', 'grid', 'total_time', 'added_time'] : FACTS),
  words: {
    number: 'No',
    name: 'Name',
    team: 'Team',
    competitor: 'Car {number}',
    absent: 'Car {number} is not in this session.',
    best: 'Fastest lap',
    officials: 'Race control',
    kiosk: 'Pit wall',
  },
}
