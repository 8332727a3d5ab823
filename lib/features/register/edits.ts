/** What can be done to the register. Each gives the register as it is afterwards. */

import { type Claim, claimKey, type Entered, type Person, Register, spellingId } from './register.js'

export function withPerson(entered: Entered, id: string, change: Partial<Person>): Entered {
  const { people } = entered
  return people.some(person => person.id === id)
    ? { ...entered, people: people.map(person => (person.id === id ? { ...person, ...change } : person)) }
    : { ...entered, people: [...people, { id, ...change }] }
}

type Named = Required<Pick<Person, 'id' | 'name'>>

/** Both keep their names, so that either can be shown when they are parted again. */
export function merged(entered: Entered, other: Named, into: Named): Entered {
  const kept = withPerson(entered, into.id, { name: into.name })
  return withPerson(kept, other.id, { name: other.name, sameAs: into.id })
}

export function keptApart(entered: Entered, id: string, other: string): Entered {
  const { apartFrom = [] } = entered.people.find(person => person.id === id) ?? {}
  return withPerson(entered, id, { sameAs: undefined, apartFrom: [...new Set([...apartFrom, other])] })
}

/** A namesake's id and name. No spelling's id has a `~`. */
export function namesakeOf({ people }: Entered, name: string): Named {
  let count = 2
  while (people.some(({ id }) => id === `${spellingId(name)}~${count}`)) count++
  return { id: `${spellingId(name)}~${count}`, name: `${name} (${count})` }
}

export function withClaims(entered: Entered, claims: readonly Claim[]): Entered {
  const replaced = new Set(claims.map(claimKey))
  return { ...entered, claims: [...entered.claims.filter(claim => !replaced.has(claimKey(claim))), ...claims] }
}

/** A driver on an entry list. */
export interface Licensed extends Pick<Claim, 'channel' | 'meeting' | 'number'> {
  readonly name: string
  readonly licence: string
}

/** Two names with one number are one driver, and one name with two numbers is two. */
export function withLicences(before: Entered, listed: readonly Licensed[]): Entered {
  let entered = before
  let register: Register | undefined
  const holders = new Map(entered.people.flatMap(({ id, licence }) => (licence ? [[licence, id] as const] : [])))
  for (const { name, licence, ...seat } of listed) {
    register = register?.channel === seat.channel ? register : new Register(entered, seat.channel)
    const named = register.idOf(name, seat)
    const holder = holders.get(licence)
    if (holder && register.current(holder) === named) continue
    if (!register.licenceOf(named)) {
      entered = withPerson(entered, named, holder ? { name, sameAs: holder } : { name, licence })
      holders.set(licence, holder ?? named)
    } else {
      const namesake = namesakeOf(entered, name)
      if (!holder) entered = withPerson(entered, namesake.id, { ...namesake, licence })
      holders.set(licence, holder ?? namesake.id)
      entered = withClaims(entered, [{ ...seat, spelling: spellingId(name), person: holder ?? namesake.id }])
    }
    register = undefined
  }
  return entered
}
