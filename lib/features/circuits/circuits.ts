/** Which circuit a track's name stands for. There is one list for the whole server. */

import { idOfWords } from '../../base/id.js'
import { wordsOf } from '../../base/names.js'
import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import { type Past, perPast, type Summary } from '../history/index.js'
import type { CircuitV1 } from './stored/v1.js'

export type Details = CircuitV1

export const CIRCUITS: RecordKind<readonly Details[]> = {
  name: 'circuits',
  format: new StoredFormat('circuits'),
  empty: [],
  lists: { '': ({ id }: Details) => id },
}

/** A circuit, or one of its layouts. */
export interface Circuit extends Details {
  /** Those that ran on it, oldest first. */
  readonly summaries: readonly Summary[]
}

/** Addresses rest on it, so a name's id must never change. */
export function trackId(name: string): string {
  return idOfWords(wordsOf(name).join(' '))
}

export class Circuits {
  /** Layouts too, by name. */
  readonly all: readonly Circuit[]
  /** By its own id, and by that of each of its names. */
  readonly #byId: Map<string, Circuit & { summaries: Summary[] }> = new Map()

  constructor(past: Past, stored: readonly Details[]) {
    const circuits = stored.map(details => ({ ...details, summaries: [] }))
    for (const each of circuits) this.#byId.set(each.id, each)
    // A name that the operator has given wins over an id.
    for (const each of circuits) for (const name of [each.name, ...each.otherNames]) this.#byId.set(trackId(name), each)
    for (const summary of past.summaries) {
      const { track } = summary.info
      if (!track) continue
      const id = trackId(track)
      if (!this.#byId.get(id)?.summaries.push(summary))
        this.#byId.set(id, { id, name: track, otherNames: [], summaries: [summary] })
    }
    this.all = [...new Set(this.#byId.values())].sort((a, b) => a.name.localeCompare(b.name))
  }

  /** By an id or a name. */
  named(text: string | null | undefined): Circuit | undefined {
    return text ? (this.#byId.get(text) ?? this.#byId.get(trackId(text))) : undefined
  }

  /** Without their layouts. */
  get venues(): Circuit[] {
    return this.all.filter(each => this.venueOf(each) === each)
  }

  venueOf(circuit: Circuit): Circuit {
    const venue = this.named(circuit.layoutOf)
    return venue && !venue.layoutOf ? venue : circuit
  }

  /** Itself first. */
  withLayouts(circuit: Circuit): Circuit[] {
    return [circuit, ...this.all.filter(each => each !== circuit && this.venueOf(each) === circuit)]
  }
}

const circuitsWith: (past: Past, stored: readonly Details[]) => Circuits = perPast(
  (past: Past, stored: readonly Details[]) => new Circuits(past, stored),
)

export function circuitsIn(past: Past, records: Pick<Records, 'read'>): Circuits {
  return circuitsWith(past, records.read(CIRCUITS))
}
