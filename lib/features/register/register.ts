/** Who a name stands for. There is one register for the whole server. */

import { idOfWords } from '../../base/id.js'
import { spellingKey } from '../../base/names.js'
import { StoredFormat } from '../../base/stored-format.js'
import { digest } from '../../delivery/render/rendition.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { ClaimV1, PersonV1, RegisterV1 } from './stored/v1.js'

export type Person = PersonV1
export type Claim = ClaimV1
export type Entered = RegisterV1

/** Where a name was seen. */
export interface Seat {
  readonly meeting: string | null
  readonly number: string
}

export function claimKey({ channel, meeting, number, spelling }: Omit<Claim, 'person'>): string {
  return [channel, meeting, number, spelling].join(' ')
}

export const REGISTER: RecordKind<Entered> = {
  name: 'drivers',
  format: new StoredFormat('drivers'),
  empty: { people: [], claims: [] },
  lists: { people: ({ id }: Person) => id, claims: claimKey },
}

/** Addresses and the stored register rest on it, so a name's id must never change. */
export function spellingId(name: string): string {
  return idOfWords(spellingKey(name))
}

/** As one channel reads it. */
export class Register {
  readonly channel: string
  /** Of all that makes a name another driver's. A licence that only confirms a name leaves it as it is. */
  readonly digest: string
  /** For standings: the register's name where that is more than another spelling. */
  readonly naming: (name: string, seat?: Seat) => string = (name: string, seat?: Seat): string => {
    const proper = this.nameOf(name, seat)
    return spellingId(proper) === spellingId(name) ? name : proper
  }
  /** By the spelling of the name that the operator gave. */
  readonly #named: ReadonlyMap<string, string>
  readonly #people: ReadonlyMap<string, Person>
  readonly #claims: ReadonlyMap<string, string>
  readonly #claimed: ReadonlySet<string>
  readonly #spellings: Map<string, string> = new Map()

  constructor({ people, claims }: Entered, channel: string) {
    this.channel = channel
    this.#people = new Map(people.map(person => [person.id, person]))
    const telling = people.filter(({ id, name, sameAs }) => sameAs || (name && spellingId(name) !== id))
    this.#named = new Map(telling.flatMap(({ id, name }) => (name ? [[spellingId(name), id]] : [])))
    this.digest = digest(JSON.stringify([telling, claims]))
    this.#claims = new Map(claims.map(claim => [claimKey(claim), claim.person]))
    this.#claimed = new Set(claims.map(claim => claim.spelling))
  }

  idOf(name: string, seat?: Seat): string {
    if (!this.#spellings.has(name)) this.#spellings.set(name, spellingId(name))
    const spelling = this.#spellings.get(name) as string
    const claimed =
      seat?.meeting &&
      this.#claimed.has(spelling) &&
      this.#claims.get(claimKey({ channel: this.channel, meeting: seat.meeting, number: seat.number, spelling }))
    return this.current(claimed || (!this.#people.has(spelling) && this.#named.get(spelling)) || spelling)
  }

  isStandIn(id: string): boolean {
    return this.person(id).standsFor !== undefined
  }

  /** Whom a viewer's id or name leads to. A name that is withheld leads to nobody. */
  askedFor(text: string, seat?: Seat): string {
    const id = text.includes('~') ? this.current(text) : this.idOf(text, seat)
    return this.isStandIn(id) && spellingId(text) !== id ? '' : id
  }

  /** The register's spelling, or else the one given. */
  nameOf(name: string, seat?: Seat): string {
    return this.person(this.idOf(name, seat)).name ?? name
  }

  /** The id under which a driver is found today. */
  current(id: string): string {
    const passed: string[] = []
    let at = id
    for (let next = this.#people.get(at)?.sameAs; next; next = this.#people.get(at)?.sameAs) {
      // Two editors on two nodes may each have merged one into the other.
      if (passed.includes(at)) return passed.slice(passed.indexOf(at)).sort()[0] as string
      passed.push(at)
      at = next
    }
    return at
  }

  person(id: string): Person {
    return this.#people.get(id) ?? { id }
  }

  /** Those that were merged into this one. */
  mergedInto(id: string): Person[] {
    return [...this.#people.values()].filter(person => person.id !== id && this.current(person.id) === id)
  }

  licenceOf(id: string): string | undefined {
    return this.person(id).licence ?? this.mergedInto(id).find(person => person.licence)?.licence
  }
}

const read: WeakMap<Entered, Map<string, Register>> = new WeakMap()

/** The same object for as long as the register is not edited. */
export function registerIn(records: Pick<Records, 'read'>, channel: string): Register {
  const entered = records.read(REGISTER)
  const channels = read.get(entered) ?? new Map<string, Register>()
  read.set(entered, channels)
  if (!channels.has(channel)) channels.set(channel, new Register(entered, channel))
  return channels.get(channel) as Register
}
