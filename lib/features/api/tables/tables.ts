import { drivers, laps, stints, stops } from './car-tables.js'
import { flags, messages, weather } from './session-tables.js'
import type { Table } from './table.js'

export const TABLES: readonly Table[] = [laps, stints, stops, drivers, flags, messages, weather]
