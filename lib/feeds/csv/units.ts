/** A row of units, or a ruled line, under the header. */
import { Fault, quoted } from '../../base/fault.js'
import type { Mapping } from '../mapping/mapping.js'
import { endsIn, plain } from '../mapping/path.js'
import { pathsRead } from '../mapping/source.js'
import type { Header, Line } from './sheet.js'

const UNIT = /^([-=_#]*|[hms]+([:.,][hmsfxt0]+)+|s|secs?|seconds|cs|ms|min|h|km\/?h|kph|mph|m\/s|km|m|laps?|n)$/
const BRACKETED = /^[([](\D*|[^1-9]*)[)\]]$/
/** A bare number is taken for seconds or km/h, unless the mapping says otherwise. */
const OTHER_UNITS = ['cs', 'ms', 'min', 'h', 'mph', 'm/s']

function unitIn(cell: string): string {
  return (BRACKETED.exec(cell)?.[1] ?? cell).toLowerCase()
}

export function holdsUnits({ cells }: Line): boolean {
  return cells.every(cell => BRACKETED.test(cell) || UNIT.test(cell.toLowerCase()))
}

/** Refuses a column whose bare numbers would be read in another unit than the file states. */
export function checkUnits(header: Header, units: Line, rows: readonly Line[], { cars }: Mapping): void {
  const sources = cars.bindings.flatMap(binding => binding.sources)
  for (const [at, unit] of units.cells.map(unitIn).entries()) {
    const heading = header.cells[at] ?? ''
    if (!OTHER_UNITS.includes(unit) || !rows.some(({ cells }) => /^[\d.,]+$/.test(cells[at] ?? ''))) continue
    const reading = sources.filter(source => pathsRead(source).some(path => endsIn(path, plain(heading))))
    if (reading.some(source => source.unit !== unit))
      throw new Fault(
        `the column ${quoted(heading)} is in ${unit}. Give seconds or km/h, or name its unit in a mapping file.`,
        units.line,
      )
  }
}
