/** What every stored format has: a version, and one step of upgrade from each version to the next. */

/** A step takes the type that the one before it gives, which the list itself cannot say. */
export type Upgrade = (older: never) => unknown

/** Written by a later release. Waiting will not cure it, and nothing may be changed in it. */
export class NewerFormat extends Error {}

export class StoredFormat<Newest> {
  /** Of each format that has been loaded, by its name. */
  static readonly versions: Map<string, number> = new Map()
  readonly name: string
  readonly #upgrades: readonly Upgrade[]

  /** The first step leads from version 1 to 2. A released step is never changed or removed. */
  constructor(name: string, upgrades: readonly Upgrade[] = []) {
    this.name = name
    this.#upgrades = upgrades
    StoredFormat.versions.set(name, this.version)
  }

  get version(): number {
    return this.#upgrades.length + 1
  }

  /** `place` names the file or the server, for the message. */
  check(version: number, place: string): void {
    if (!Number.isInteger(version) || version < 1) throw new Error(`${place} names no ${this.name} format.`)
    if (version <= this.version) return
    throw new NewerFormat(
      `${place} has ${this.name} format ${version}, and this release reads up to ${this.version}. Upgrade Livetiming.`,
    )
  }

  upgrade(stored: unknown, version: number, place: string): Newest {
    this.check(version, place)
    return this.#upgrades.slice(version - 1).reduce((older, step) => step(older as never), stored) as Newest
  }
}
