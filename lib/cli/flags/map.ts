import { readFileSync, statSync } from 'node:fs'
import { InvalidArgumentError, Option } from 'commander'
import { measuredJson } from '../../feeds/extent.js'
import { LIMITS } from '../../feeds/limits.js'
import { parseDuration } from '../../timing/model/duration.js'
import { outlineFromGeoJson } from '../../track/geojson.js'

const LONGEST_PIT_LOSS_MS = 600_000

/** Its value is an `Outline`. */
export function circuitFlag(): Option {
  return new Option('--circuit <file>', "the map's outline, as GeoJSON").argParser(path => {
    try {
      if (statSync(path).size > LIMITS.documentBytes) throw new Error(`it is over ${LIMITS.documentBytes} bytes.`)
      return outlineFromGeoJson(measuredJson(readFileSync(path, 'utf8')))
    } catch (error) {
      throw new InvalidArgumentError(`${path} cannot be read as a circuit: ${(error as Error).message}`)
    }
  })
}

/** Its value is in milliseconds. */
export function pitLossFlag(): Option {
  return new Option('--pit-loss <seconds>', 'the time that a stop costs; without it, the stops so far tell').argParser(
    text => {
      const ms = parseDuration(text)
      if (ms && ms <= LONGEST_PIT_LOSS_MS) return ms
      throw new InvalidArgumentError(`"${text}" is not a time of up to 10 minutes. Write it as 22.5 or 1:05.`)
    },
  )
}
