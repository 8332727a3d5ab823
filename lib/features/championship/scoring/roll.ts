/** The season's drivers, teams and makes, and which of them a timekeeper's row stands for. */

import { mentions, resembles, Spellings } from '../../../base/names.js'
import type { Row } from '../../../timing/model/snapshot.js'
import { driverMeant } from './aliases.js'
import type { Finish, Season } from './season.js'
import type { Table } from './tally.js'

type Side = 'team' | 'make'
type Entry = Pick<Finish, 'drivers' | Side>

/** A driver in the feed whom the season does not know. They score under the feed's name. */
export interface Stranger {
  readonly number: string
  readonly name: string
}

interface Label {
  readonly name: string
  readonly colour: string | null
  readonly car?: string
}

function only(names: readonly string[]): string | undefined {
  return names.length === 1 ? names[0] : undefined
}

function namesOf(row: Row): readonly string[] {
  return row.drivers.length > 0 ? row.drivers : row.name === null ? [] : [row.name]
}

export class Roll {
  /** How the timekeeper shows the season's names. */
  readonly labels: Readonly<Record<Table, Map<string, Label>>> = {
    drivers: new Map(),
    teams: new Map(),
    makes: new Map(),
  }
  readonly #season: Season
  readonly #drivers: Spellings = new Spellings()
  readonly #sides: Readonly<Record<Side, Spellings>> = { team: new Spellings(), make: new Spellings() }
  /** Whom each driver last drove for. */
  readonly #latest: Map<string, Pick<Finish, Side>> = new Map()
  readonly #strangers: Map<string, Stranger> = new Map()

  constructor(season: Season) {
    this.#season = season
    for (const { name, also } of season.drivers)
      for (const spelling of [name, ...also]) this.#drivers.add(spelling, name)
    for (const guest of season.rules.guests) this.#drivers.add(guest)
    for (const result of season.results) for (const finish of result.finishes) this.#note(finish)
    for (const driver of season.drivers) this.#note({ ...driver, drivers: [driver.name] })
  }

  get strangers(): Stranger[] {
    return [...this.#strangers.values()]
  }

  /** Who each row of one race is. In a season that names nobody, the first race does. */
  enter(rows: readonly Row[]): Entry[] {
    const known = this.#drivers.all
    const crewOf = (row: Row): string[] => namesOf(row).map(name => driverMeant(this.#season, name) ?? name)
    const present = new Set(rows.flatMap(crewOf).map(name => this.#drivers.find(name)))
    const absent = known.filter(name => !present.has(name))
    const unknown = rows.flatMap(crewOf).filter(name => this.#drivers.find(name) === undefined)
    const opening = known.every(name => this.#season.rules.guests.includes(name))
    const identify = (name: string, row: Row): string => {
      const alike = this.#drivers.find(name) ?? only(absent.filter(other => resembles(name, other)))
      const contested =
        alike !== undefined && !present.has(alike) && !only(unknown.filter(other => resembles(other, alike)))
      const match = contested ? undefined : alike
      const confirmed = this.#season.aliases?.some(({ driver }) => driver === name)
      if (match === undefined && !opening && !confirmed) this.#strangers.set(name, { number: row.number, name })
      this.labels.drivers.set(match ?? name, { name, colour: row.colour, car: row.key })
      return match ?? name
    }
    const entries = rows.map(row => {
      const names = crewOf(row).length > 0 ? crewOf(row) : [this.#nameByNumber(row.number)]
      const drivers = [...new Set(names.map(name => identify(name, row)))]
      return { drivers, team: this.#sideOf('team', row, drivers), make: this.#sideOf('make', row, drivers) }
    })
    for (const entry of entries) this.#note(entry)
    return entries
  }

  /** A number stands in only for a missing name: it stays with the car when a substitute drives. */
  #nameByNumber(number: string): string {
    return this.#season.drivers.find(driver => driver.number === number)?.name ?? `#${number}`
  }

  #sideOf(side: Side, row: Row, drivers: readonly string[]): string | null {
    const written = row[side]
    const known = this.#sides[side]
    // A table that the earlier results cannot fill would show one race as if it were the season.
    if (this.#season.results.length > 0 && known.all.length === 0) return null
    const named = written && (known.find(written) ?? only(known.all.filter(name => mentions(written, name))))
    if (written && named)
      this.labels[`${side}s`].set(named, { name: written, colour: side === 'team' ? row.colour : null })
    return named || (this.#latest.get(drivers[0] ?? '')?.[side] ?? written)
  }

  #note(entry: Entry): void {
    for (const driver of entry.drivers) {
      const before = this.#latest.get(driver)
      if (!before) this.#drivers.add(driver)
      this.#latest.set(driver, { team: entry.team ?? before?.team ?? null, make: entry.make ?? before?.make ?? null })
    }
    if (entry.team !== null) this.#sides.team.add(entry.team)
    if (entry.make !== null) this.#sides.make.add(entry.make)
  }
}
