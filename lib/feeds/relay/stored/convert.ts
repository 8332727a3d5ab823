import { unchanged } from '../../../base/unchanged.js'
import type { Reading } from '../../../timing/model/reading.js'
import type * as Stored from './v1.js'

export function storeReading(reading: Reading): Stored.Reading {
  return unchanged<Stored.Reading>()(reading)
}

export function restoreReading(reading: Stored.Reading): Reading {
  return reading as Reading
}
