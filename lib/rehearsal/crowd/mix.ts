/** Who comes to a race, and what each asks for. One seed gives one crowd. */
import { type Query, withQuery } from '../../delivery/render/query.js'
import { Chance } from '../model/chance.js'

export interface Plan {
  readonly path: string
  /** The browser's. */
  readonly language?: string
}

export interface Entry {
  readonly number: string
  readonly class?: string | null
}

/** Out of each 103 viewers. */
const PAGES: readonly (readonly [path: string, weight: number])[] = [
  ['/', 65],
  ['/cars/', 16],
  ['/map', 12],
  ['/charts', 5],
  ['/kiosk', 2],
  ['/strategy', 3],
]
const DOCUMENTS: readonly (readonly [path: string, weight: number])[] = [
  ['/api/v1/live', 5],
  ['/api/v1/live/rows.csv', 2],
  ['/api/v1/cars/', 2],
  ['/api/v1/messages', 1],
]
/** Stars are no part of it: a browser keeps them to itself. */
const [GERMAN, WITH_CLASS, DELAYED] = [0.25, 0.3, 0.3]
export const LONGEST_DELAY_SECONDS = 90

/** Those without a stream come on top of the viewers, as a share of them. */
export const WITHOUT_SCRIPT = { share: 0.02, everyMs: 10_000 } as const
export const PROGRAMS = { share: 0.01, everyMs: 2000 } as const
/** How often, on average, a viewer reloads, and gives its place to a newcomer. */
export const [RELOADS_EVERY_MS, LEAVES_AFTER_MS] = [300_000, 600_000]

export class RaceDay {
  readonly chance: Chance
  readonly #base: string
  readonly #field: readonly Entry[]
  readonly #earlier: ReadonlySet<string>

  /** `earlier` is the field as the longest delay shows it: a car that has come since has no page there. */
  constructor(base: string, field: readonly Entry[], seed: number, earlier: readonly Entry[] = field) {
    if (field.length === 0)
      throw new Error('A mixed crowd needs cars to choose from. Start the feed or a replay first.')
    this.chance = new Chance(seed)
    this.#base = base
    this.#field = field
    this.#earlier = new Set(earlier.map(({ number }) => number))
  }

  viewer(): Plan {
    return this.#visit(this.#among(PAGES))
  }

  /** The table reloads itself for a browser without scripts. */
  reader(): Plan {
    return this.#visit('/')
  }

  program(): Plan {
    return { path: this.#pathTo(this.#among(DOCUMENTS), this.#car()) }
  }

  #visit(page: string): Plan {
    const { chance } = this
    const car = this.#car()
    const hasPast = page !== '/cars/' || this.#earlier.has(car.number)
    const query: Query = {
      class: (chance.happens(WITH_CLASS) && car.class) || undefined,
      delay: chance.happens(DELAYED) && hasPast ? `${chance.whole(1, LONGEST_DELAY_SECONDS)}` : undefined,
    }
    return { path: withQuery(this.#pathTo(page, car), query), language: chance.happens(GERMAN) ? 'de' : 'en' }
  }

  #pathTo(path: string, { number }: Entry): string {
    return this.#base + path + (path.endsWith('/cars/') ? encodeURIComponent(number) : '')
  }

  #car(): Entry {
    return this.#field[this.chance.whole(0, this.#field.length - 1)] as Entry
  }

  #among(choices: typeof PAGES): string {
    const total = choices.reduce((sum, [, weight]) => sum + weight, 0)
    let place = this.chance.between(0, total)
    for (const [path, weight] of choices) {
      place -= weight
      if (place < 0) return path
    }
    return '/'
  }
}
