/** The season's drivers, teams and makes, and which of them a written name stands for. Nothing here is a guess. */

import { grouped } from '../../../base/grouped.js'
import { mentions, Spellings, spellingKey } from '../../../base/names.js'
import type { Rule } from '../rules/rule.js'
import type { TimedFinish } from './classification.js'
import type { Finish, RaceResult, Season, Table } from './season.js'
import { entryName } from './tally.js'

type Side = 'team' | 'make'

/** A driver in the feed whom the season does not know. They score under the feed's name. */
export interface Stranger {
  readonly number: string
  readonly name: string
}

/** How the timekeeper last showed a competitor. */
interface Label {
  readonly name?: string
  readonly colour?: string | null
  readonly car?: string
  readonly number?: string
}

function isTimed(finish: Finish): finish is TimedFinish {
  return 'shown' in finish
}

/** The register's name for a driver. The car tells namesakes apart. */
export type Naming = (name: string, seat?: { readonly meeting: string | null; readonly number: string }) => string

export class Roll {
  readonly labels: Readonly<Record<Table, Map<string, Label>>> = {
    drivers: new Map(),
    entries: new Map(),
    teams: new Map(),
    makes: new Map(),
  }
  /** The season and its results, with one spelling for each competitor throughout. */
  readonly season: Season
  readonly results: readonly RaceResult[]
  readonly strangers: Map<string, Stranger> = new Map()
  readonly #written: Season
  readonly #naming: Naming
  readonly #aliases: ReadonlyMap<string, string>
  readonly #people: Spellings = new Spellings()
  readonly #sides: Readonly<Record<Side, Spellings>> = { team: new Spellings(), make: new Spellings() }
  /** Whom each known driver last drove for. */
  readonly #latest: Map<string, Pick<Finish, Side>> = new Map()
  /** Names that two cars have had in one race. */
  readonly #shared: Set<string> = new Set()

  /** `timed` are the results of sessions, in the order of the calendar. */
  constructor(
    season: Season,
    recorded: readonly RaceResult[],
    timed: readonly RaceResult[],
    naming: Naming = name => name,
  ) {
    this.#naming = naming
    this.#written = season
    this.#aliases = new Map(season.aliases.map(({ written, driver }) => [spellingKey(written), driver]))
    for (const { name, also } of season.drivers)
      for (const spelling of [name, ...also]) this.#people.add(naming(spelling), name)
    for (const { finishes } of [...recorded, ...timed]) {
      const names = finishes.flatMap(({ drivers }) => [...new Set(drivers.map(spellingKey))])
      for (const [name, cars] of grouped(names, key => key)) if (cars.length > 1) this.#shared.add(name)
    }
    const rules = season.rules.map(rule => this.#withPeople(rule))
    const entered = recorded.map(result => this.#enter(result))
    for (const driver of season.drivers) this.#note({ ...driver, drivers: [driver.name] })
    const known = new Set(rules.flatMap(rule => (rule.rule === 'guests' ? rule.names : [])))
    for (const { driver } of season.aliases) known.add(this.#personOf(driver))
    // Where sessions count by themselves nobody confirms each newcomer, so only the latest round's are named.
    const isNews = ({ round }: RaceResult): boolean =>
      !season.follows || (round === timed.at(-1)?.round && round !== (recorded[0] ?? timed[0])?.round)
    this.results = [...entered, ...timed.map(result => this.#enter(result, isNews(result) ? known : undefined))]
    const extras = season.extras.map(extra => ({ ...extra, driver: this.#personOf(extra.driver) }))
    this.season = { ...season, rules, extras }
  }

  /** The one place where a name becomes a person: by the operator's word, or by spelling alone. */
  #personOf(written: string): string {
    return this.#people.add(this.#meant(written))
  }

  #meant(written: string): string {
    return this.#naming(this.#aliases.get(spellingKey(written)) ?? written)
  }

  #withPeople(rule: Rule): Rule {
    if (rule.rule === 'guests') return { ...rule, names: rule.names.map(name => this.#personOf(name)) }
    if (rule.rule !== 'excluded') return rule
    return { ...rule, names: rule.names.map(name => this.#people.find(this.#meant(name)) ?? this.#meant(name)) }
  }

  /** A number stands in only for a missing name, or tells two of one name apart: it stays with the car when a substitute drives. */
  #namesOf({ drivers, number }: Finish, line: number): string[] {
    if (drivers.length === 0)
      return [this.#written.drivers.find(driver => driver.number === number)?.name ?? `#${number}`]
    return drivers.map(name => (this.#shared.has(spellingKey(name)) ? `${name} #${number || line}` : name))
  }

  /** With `known`, those who are not among them nor in an earlier result are strangers. A first race makes the entry list. */
  #enter(result: RaceResult, known?: ReadonlySet<string>): RaceResult {
    const opening = this.#latest.size === 0
    const finishes = result.finishes.map((written, index) => {
      const { shown, ...finish }: Finish & Partial<TimedFinish> = written
      const { number } = finish
      const crew = this.#namesOf(finish, index + 1).map(name => {
        const person = this.#personOf(name)
        if (known && !opening && !known.has(person) && !this.#latest.has(person))
          this.strangers.set(person, { number: number ?? '', name: person })
        const label = shown && { name: this.#meant(name), colour: shown.colour, car: shown.key }
        this.labels.drivers.set(person, { ...this.labels.drivers.get(person), ...label, ...(number && { number }) })
        return person
      })
      const drivers = [...new Set(crew)]
      const [team, make] = [this.#sideOf('team', written, drivers), this.#sideOf('make', written, drivers)]
      const entry = entryName(this.#written, finish)
      const name = `#${entry} ${finish.team ?? drivers.join(' / ')}`
      if (entry) this.labels.entries.set(entry, { name, colour: shown?.colour, car: shown?.key, number })
      return { ...finish, drivers, team, make }
    })
    for (const finish of finishes) this.#note(finish)
    return { ...result, finishes }
  }

  /** The season's own team for a driver stands where the feed names none, or only adds words to it. */
  #sideOf(side: Side, finish: Finish, [driver = '']: readonly string[]): string | null {
    const written = finish[side] && this.#meant(finish[side])
    const known = this.#sides[side]
    if (!isTimed(finish)) return written && (known.find(written) ?? written)
    // A table that the earlier results cannot fill would show one race as if it were the season.
    if (this.#written.results.length > 0 && known.all.length === 0) return null
    const last = this.#latest.get(driver)?.[side] ?? null
    if (!written) return last
    const entered = this.#written.drivers.find(({ name }) => name === driver)?.[side]
    const name = known.find(written) ?? (last && mentions(written, last) ? last : entered) ?? written
    if (known.find(name))
      this.labels[`${side}s`].set(name, { name: written, colour: side === 'team' ? finish.shown.colour : null })
    return name
  }

  #note(entry: Pick<Finish, 'drivers' | Side>): void {
    for (const driver of entry.drivers) {
      const before = this.#latest.get(driver)
      this.#latest.set(driver, { team: entry.team ?? before?.team ?? null, make: entry.make ?? before?.make ?? null })
    }
    if (entry.team !== null) this.#sides.team.add(entry.team)
    if (entry.make !== null) this.#sides.make.add(entry.make)
  }
}
