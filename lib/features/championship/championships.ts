/** The championships that were made at the desk. */

import { isDeepStrictEqual } from 'node:util'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import { registerIn } from '../register/index.js'
import type { Naming } from './scoring/roll.js'
import { type PastSessions, Scorer } from './scoring/scorer.js'
import { type Series, seriesOf } from './scoring/series.js'
import { CHAMPIONSHIPS_FORMAT } from './stored/format.js'
import type { ChampionshipsV2 } from './stored/v2.js'

const DOCUMENT: RecordKind<ChampionshipsV2> = {
  name: 'championships',
  format: CHAMPIONSHIPS_FORMAT,
  empty: [],
  lists: { '': ({ id }: ChampionshipsV2[number]) => id },
}

export function championshipsOf(channel: string): RecordKind<ChampionshipsV2> {
  return recordOf(DOCUMENT, channel)
}

export class Championships {
  readonly #records: Records
  readonly #document: RecordKind<ChampionshipsV2>
  readonly #archive: PastSessions
  readonly #channel: string
  #held: { readonly stored: ChampionshipsV2; readonly naming: Naming; readonly all: readonly Series[] } | undefined

  constructor(records: Records, channel: string, archive: PastSessions) {
    this.#records = records
    this.#document = championshipsOf(channel)
    this.#archive = archive
    this.#channel = channel
  }

  get revision(): number {
    return this.#records.revision(this.#document)
  }

  /** Earlier years come last. One that an edit left alone keeps its scorer, and so what that has worked out. */
  all(): readonly Series[] {
    const stored = this.#records.read(this.#document)
    const { naming } = registerIn(this.#records, this.#channel)
    if (this.#held?.stored === stored && this.#held.naming === naming) return this.#held.all
    const before = new Map(this.#held?.all.map(series => [series.id, series]))
    const all = stored.map(({ id, season }) => {
      const kept = before.get(id)
      return kept?.scorer.naming === naming && isDeepStrictEqual(kept.scorer.season, season)
        ? kept
        : seriesOf(new Scorer(season, this.#archive, naming), id)
    })
    const successors = ({ scorer }: Series): number =>
      stored.filter(({ season }) => (season.startsAt ?? -Infinity) >= (scorer.season.endsAt ?? Infinity)).length
    this.#held = { stored, naming, all: all.sort((a, b) => successors(a) - successors(b)) }
    return this.#held.all
  }
}
