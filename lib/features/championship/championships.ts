/** The championships that were made at the desk. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import { type PastSessions, Scorer } from './scoring/scorer.js'
import { type Series, seriesOf } from './scoring/series.js'
import type { ChampionshipsV1 } from './stored/v1.js'

const DOCUMENT: RecordKind<ChampionshipsV1> = {
  name: 'championships',
  format: new StoredFormat<ChampionshipsV1>('championships'),
  empty: [],
  lists: { '': ({ id }: ChampionshipsV1[number]) => id },
}

export function championshipsOf(channel: string): RecordKind<ChampionshipsV1> {
  return recordOf(DOCUMENT, channel)
}

export class Championships {
  readonly #records: Records
  readonly #document: RecordKind<ChampionshipsV1>
  readonly #archive: PastSessions
  #held: { readonly stored: ChampionshipsV1; readonly all: readonly Series[] } | undefined

  constructor(records: Records, channel: string, archive: PastSessions) {
    this.#records = records
    this.#document = championshipsOf(channel)
    this.#archive = archive
  }

  get revision(): number {
    return this.#records.revision(this.#document)
  }

  all(): readonly Series[] {
    const stored = this.#records.read(this.#document)
    if (this.#held?.stored !== stored)
      this.#held = { stored, all: stored.map(({ id, season }) => seriesOf(new Scorer(season, this.#archive), id)) }
    return this.#held.all
  }
}
