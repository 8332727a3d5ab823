/** As `ROLE` lists it. */
export type Replica = readonly [host: string, port: string, offset: string]

/** A replica reports every second. This is past a sentinel's usual two seconds, so a failover comes first. */
const LOOKS_TO_BE_HUNG = 4

/** Redis goes on listing a hung replica until its `repl-timeout`, a minute. This finds one out in seconds. */
export class Replicas {
  /** For how many looks in a row each has been behind, at the same offset. */
  #stuck: ReadonlyMap<string, number> = new Map()

  /** Called about once a second. */
  look(offset: number, replicas: readonly Replica[]): void {
    const behind = replicas.filter(replica => Number(replica[2]) < offset).map(String)
    this.#stuck = new Map(behind.map(replica => [replica, (this.#stuck.get(replica) ?? 0) + 1]))
  }

  isHung(replica: Replica): boolean {
    return (this.#stuck.get(String(replica)) ?? 0) > LOOKS_TO_BE_HUNG
  }
}
