/** Keeps each sum in step with its parts. Every node does, and the log takes their like actions as one. */
import { HttpError } from '../../base/http-error.js'
import { signed } from '../../desk/desk.js'
import type { Host } from '../../site/feature.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import { titleOf } from './field.js'
import { remakeOf } from './make.js'

const AUTHOR = 'Livetiming'
/** An import changes a part too, and nothing tells of that. */
const LOOK_MS = 500
/** So that a start does not open years of sessions at once. */
const MOST_AT_A_LOOK = 4

interface Checked {
  /** The ids of the sum and all that it depends on, and for each a figure that is another once it has changed. */
  readonly ids: readonly string[]
  readonly stamps: readonly unknown[]
  readonly trouble?: string
}

export class Keeper {
  readonly #host: Host
  readonly #checked: Map<string, Checked> = new Map()
  #looking: boolean = false

  constructor(host: Host) {
    this.#host = host
  }

  /** Gives what stops it. */
  start(): () => void {
    const timer = setInterval(() => void this.#look(), LOOK_MS).unref()
    return () => clearInterval(timer)
  }

  /** Why a sum is not what its parts now give. */
  troubleOf(id: string): string | undefined {
    const checked = this.#checked.get(id)
    return checked && this.#holds(checked) ? checked.trouble : undefined
  }

  remarks(): string[] {
    return [...this.#checked.keys()].flatMap(id => this.troubleOf(id) ?? [])
  }

  #open(id: string): Session {
    const shown = this.#host.channel.newest.session
    const session = shown.info.id === id ? shown : this.#host.archive.session(id)
    if (!session) throw new HttpError(404, `${id} is no longer in the archive.`)
    return session
  }

  #stampOf(id: string): unknown {
    const shown = this.#host.channel.newest
    return shown.session.info.id === id
      ? `${shown.changed.table} ${shown.session.info.name}`
      : this.#host.archive.cover(id)?.revision
  }

  #holds({ ids, stamps }: Checked): boolean {
    return ids.every((id, index) => this.#stampOf(id) === stamps[index])
  }

  async #look(): Promise<void> {
    const { archive, channel, logger } = this.#host
    if (this.#looking || !channel.ready) return
    this.#looking = true
    try {
      const due = archive.list().filter(({ id, madeFrom, hidden }) => {
        const checked = this.#checked.get(id)
        return madeFrom.length > 0 && !hidden && !(checked && this.#holds(checked))
      })
      for (const info of due.slice(-MOST_AT_A_LOOK)) await this.#check(info)
    } catch (error) {
      logger.debug(`A summed result cannot be made again yet. ${(error as Error).message}`)
    }
    this.#looking = false
  }

  async #check({ id, madeFrom, status }: SessionInfo): Promise<void> {
    const sum = this.#open(id)
    const ids = [id, ...madeFrom, ...(sum.made?.ties ? [sum.made.ties.id] : [])]
    const checked = { ids, stamps: ids.map(each => this.#stampOf(each)) }
    let trouble: string | undefined
    try {
      const make = remakeOf(sum, each => this.#open(each))
      if (make && status === 'official')
        trouble = `${titleOf(sum)} is official, and what it was made from has changed. Make it again under Results, Combine.`
      else if (make) await this.#host.channel.act(signed(make, AUTHOR, sum, sum.applied.at(-1)))
    } catch (error) {
      if (!(error instanceof HttpError)) throw error
      trouble = `${titleOf(sum)} cannot follow what it was made from. ${error.message}`
    }
    this.#checked.set(id, { ...checked, trouble })
  }
}
