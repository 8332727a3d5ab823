/** The cars of a document: each from its fields, and then the rules that concern them all. */
import { Fault } from '../../base/fault.js'
import type { CarReading, Split } from '../../timing/model/reading.js'
import { LIMITS } from '../limits.js'
import type { Document, Element } from '../xml/element.js'
import { type CarFields, type LegFields, NO_RESULT } from './fields.js'
import { type Leg, legsTogether, withLegs } from './legs.js'
import type { Mapping } from './mapping.js'
import { elementsOf, Repeats, readPart } from './part.js'

const MAY_SAY_NO_RESULT = new Set(['position', 'total_time', 'last_lap', 'best_lap', 'gap', 'interval', 'run_time'])
const MOST_SPLITS = 500
const NOT_OF_A_READING = new Set(['id', 'compound', 'tyreAge', 'score', 'person'])

interface Entrant {
  /** What a later document knows it by. */
  readonly identity: string
  readonly car: CarReading
  /** The same with an id, for when its number does not tell it from the others. */
  told?: CarReading
  readonly id: string
  /** The feed's own id, or else the number. */
  readonly key: string
  readonly person: string | undefined
  readonly score: number | undefined
  readonly legs: readonly Leg[]
}

function subject({ number }: CarFields): string {
  return number === undefined ? 'a car' : `car ${number}`
}

function splitsOf({ splits }: Mapping, element: Element, car: CarFields): Split[] {
  const elements = elementsOf(splits, element)
  if (elements.length > MOST_SPLITS) throw new Fault(`${subject(car)} has over ${MOST_SPLITS} splits.`, element.line)
  return elements.map((split, index) => {
    const { control = String(index + 1), ms = null } = readPart<Split>(splits, split, () => subject(car))
    return { control, ms }
  })
}

function legsOf({ legs }: Mapping, element: Element, car: CarFields): Leg[] {
  if (!legs) return []
  const elements = elementsOf(legs, element)
  if (elements.length > MOST_SPLITS) throw new Fault(`${subject(car)} has over ${MOST_SPLITS} legs.`, element.line)
  const read = elements.map((leg, index) => ({ leg: index + 1, ...readPart<LegFields>(legs, leg, () => subject(car)) }))
  return legsTogether([], read)
}

function entrantOf(mapping: Mapping, element: Element): Entrant {
  let noResult: CarFields | undefined
  const fields = readPart<CarFields>(mapping.cars, element, subject, (key, text) => {
    const word = text.length < 4 && MAY_SAY_NO_RESULT.has(key) ? text.toLowerCase() : ''
    if (!Object.hasOwn(NO_RESULT, word)) return false
    noResult = { state: NO_RESULT[word], remark: text }
    return true
  })
  const { id, compound, tyreAge, number = '' } = fields
  if (number === '' && id === undefined && fields.name === undefined) {
    const from = mapping.cars.bindings[0]?.sources[0]?.from?.written
    throw new Fault(`a car has neither a number nor a name. Its number belongs in "${from}".`, element.line)
  }
  // Copied by hand, since a rest pattern here costs a tenth of all reading.
  const car: { -readonly [Key in keyof CarReading]: CarReading[Key] } = { number }
  for (const key of Object.keys(fields) as (keyof CarFields)[]) {
    if (!NOT_OF_A_READING.has(key)) (car as Record<string, unknown>)[key] = fields[key]
  }
  Object.assign(car, noResult)
  if (compound !== undefined) car.tyre = tyreAge === undefined ? { compound } : { compound, age: tyreAge }
  // Without laps the total is the result, and whoever is unranked for a reason has none.
  if (car.laps === undefined && car.position === undefined && car.remark !== undefined) {
    delete car.totalMs
    delete car.gap
  }
  const splits = splitsOf(mapping, element, fields)
  if (splits.length > 0) car.splits = splits
  const description = [car.class, number, car.name].filter(Boolean).join(' ')
  return {
    identity: id ?? (number ? `${car.class} ${number}` : description),
    car,
    id: id ?? description,
    key: id ?? number,
    person: fields.person && `${fields.person} ${car.name}`,
    score: fields.score,
    legs: legsOf(mapping, element, fields),
  }
}

/** Positions that a delta did not repeat are stale, so each class is ranked again: by any score, and then by time. */
function reranked(cars: readonly CarReading[], entrants: readonly Entrant[]): CarReading[] {
  const results = cars.flatMap((car, index) => {
    const { score, legs } = entrants[index] as Entrant
    const ms = car.laps === undefined && legs.length === 0 ? car.totalMs : undefined
    return ms === undefined ? [] : { car, index, score, ms }
  })
  type Result = (typeof results)[number]
  const byMerit = (a: Result, b: Result): number => (b.score ?? 0) - (a.score ?? 0) || a.ms - b.ms
  const classes = new Map<string | undefined, { first: Result; last: Result; count: number; position: number }>()
  const ranked = [...cars]
  for (const result of results.sort(byMerit)) {
    const { car, index, score } = result
    const { first = result, last = result, count = 0, position: shared = 1 } = classes.get(car.class) ?? {}
    const position = byMerit(last, result) === 0 ? shared : count + 1
    classes.set(car.class, { first, last: result, count: count + 1, position })
    const ms = score === first.score ? result.ms - first.ms : undefined
    if (position === car.position && ms === car.gap?.ms) continue
    ranked[index] = { ...car, position, gap: ms === undefined ? undefined : { ms, laps: 0 } }
  }
  return ranked
}

/** One entrant for each identity. A team may be listed once for each leg. */
function merged(entrants: readonly Entrant[]): Entrant[] {
  const known = new Map<string, Entrant>()
  for (const entrant of entrants) {
    const earlier = known.get(entrant.identity)?.legs ?? []
    known.set(
      entrant.identity,
      earlier.length > 0 ? { ...entrant, legs: legsTogether(earlier, entrant.legs) } : entrant,
    )
  }
  return [...known.values()]
}

/** Leaves out those whom a delta names under another identity, as in a new class. */
function unmoved(known: readonly Entrant[], changes: readonly Entrant[]): Entrant[] {
  const identities = new Set(known.map(({ identity }) => identity))
  const movers = new Set(changes.flatMap(({ identity, person }) => (identities.has(identity) ? [] : (person ?? []))))
  return known.filter(({ person }) => person === undefined || !movers.has(person))
}

function toldApart(entrants: readonly Entrant[]): CarReading[] {
  const seen = new Set<string>()
  const unclear = new Set([''])
  for (const { car } of entrants) (seen.has(car.number) ? unclear : seen).add(car.number)
  return entrants.map(entrant => {
    if (!unclear.has(entrant.car.number)) return entrant.car
    entrant.told ??= { ...entrant.car, id: entrant.id }
    return entrant.told
  })
}

/** `GT`, `gt` and `GT.` are one class, under the spelling that most of its cars have. */
function inOneSpelling(cars: CarReading[]): CarReading[] {
  const uses = new Map<string, number>()
  for (const car of cars) if (car.class !== undefined) uses.set(car.class, (uses.get(car.class) ?? 0) + 1)
  if (uses.size < 2) return cars
  const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\.$/, '')
  const spellings = new Map(
    [...uses]
      .reverse()
      .sort((a, b) => a[1] - b[1])
      .map(([name]) => [keyOf(name), name]),
  )
  if (spellings.size === uses.size) return cars
  return cars.map(car => {
    const spelling = car.class && spellings.get(keyOf(car.class))
    return spelling === car.class ? car : { ...car, class: spelling }
  })
}

export class Cars {
  readonly #repeats: Repeats<Entrant>
  readonly #ordered: boolean
  #entrants: readonly Entrant[] = []

  constructor(mapping: Mapping) {
    this.#ordered = mapping.ordered ?? false
    this.#repeats = new Repeats(mapping.cars, element => entrantOf(mapping, element))
  }

  get ids(): string[] {
    return this.#entrants.map(({ key }) => key)
  }

  whole(document: Document, elements: readonly Element[]): CarReading[] {
    this.#checkCount(elements.length, document)
    const entrants = this.#repeats.read(document, elements)
    const teams = entrants.filter(({ legs }) => legs.length > 0)
    this.#entrants =
      teams.length > 0 ? [...entrants.filter(({ legs }) => legs.length === 0), ...merged(teams)] : entrants
    const cars = this.#table()
    return this.#ordered ? cars.map((car, index) => ({ ...car, position: index + 1 })) : cars
  }

  /** Lays the cars of a document that holds only changes over those that are known. */
  changed(document: Document, elements: readonly Element[]): CarReading[] {
    this.#checkCount(elements.length, document)
    const changes = this.#repeats.read(document, elements)
    const entrants = merged([...unmoved(this.#entrants, changes), ...changes])
    this.#checkCount(entrants.length, document)
    this.#entrants = entrants
    return reranked(this.#table(), entrants)
  }

  #table(): CarReading[] {
    const cars = inOneSpelling(toldApart(this.#entrants))
    const relay = this.#entrants.some(({ legs }) => legs.length > 0)
    return relay
      ? withLegs(
          cars,
          this.#entrants.map(({ legs }) => legs),
        )
      : cars
  }

  #checkCount(count: number, { root }: Document): void {
    if (count > LIMITS.cars) throw new Fault(`it holds more than ${LIMITS.cars} cars.`, root.line)
  }
}
