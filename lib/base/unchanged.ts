/** Some values, such as a timekeeper's reading, are stored just as they are held. The compiler checks that they may be. */

/** Every field at any depth, as a path. */
type Fields<T, Above extends string = ''> = T extends readonly (infer Item)[]
  ? Fields<Item, Above>
  : T extends object
    ? { [Name in keyof T & string]-?: `${Above}${Name}` | Fields<T[Name], `${Above}${Name}.`> }[keyof T & string]
    : never

type Strays<A, B> = Exclude<Fields<A>, Fields<B>> | Exclude<Fields<B>, Fields<A>>

/**
 * Plain assignment would let an optional field be added or renamed in silence, and with it the format. Here the
 * error names the field: convert that value by hand, or add the field to a version that is not released yet.
 */
export function unchanged<Stored>(): <Held extends Stored>(
  held: Held,
  ...strays: [Strays<Held, Stored>] extends [never] ? [] : [Strays<Held, Stored>]
) => Stored {
  return (held, ..._) => held
}
