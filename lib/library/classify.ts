import { sceneOf } from '../delivery/render/view.js'
import { liveData } from '../features/api/live-data.js'
import { TABLE_TOPICS } from '../features/table/page.js'
import type { Weather } from '../timing/model/reading.js'
import type { Bests, Clock, Row, SessionInfo } from '../timing/model/snapshot.js'
import { type Snapshot, STATE } from './recording.js'

type RowFields =
  | 'key'
  | 'number'
  | 'name'
  | 'shortName'
  | 'drivers'
  | 'team'
  | 'make'
  | 'colour'
  | 'class'
  | 'classPosition'
  | 'state'
  | 'remark'
  | 'onLeadLap'
  | 'laps'
  | 'totalMs'
  | 'gap'
  | 'interval'
  | 'classGap'
  | 'classInterval'
  | 'sectors'
  | 'lastLap'
  | 'idealLapMs'
  | 'speeds'
  | 'stops'
  | 'lapsSinceStop'
  | 'grid'
  | 'gained'
  | 'partBests'
  | 'eliminatedIn'
  | 'runMs'
  | 'penaltyMs'
  | 'splits'
  | 'corrected'
  | 'classified'
  | 'addedMs'

type SessionFields =
  | 'id'
  | 'name'
  | 'event'
  | 'track'
  | 'sport'
  | 'kind'
  | 'flag'
  | 'status'
  | 'startedAt'
  | 'utcOffsetMinutes'
  | 'lap'
  | 'laps'
  | 'part'
  | 'cutOff'

export interface ClassifiedRow extends Pick<Row, RowFields> {
  /** `null` for a car that is not classified. */
  readonly position: number | null
  readonly bestLap: { readonly ms: number | null }
  readonly bestLapNumber: number | null
  readonly tyre: { readonly compound: string; readonly age: number | null } | null
}

/** The document of `/api/v1/live`. */
export interface Classification {
  readonly version: number
  readonly session: Pick<SessionInfo, SessionFields> & { readonly clock: Clock | null }
  readonly fastestLap: { readonly number: string; readonly ms: number } | null
  readonly bestSectors: Bests['sectors']
  readonly bestSpeeds: Bests['speeds']
  readonly weather: Weather | null
  readonly rows: readonly ClassifiedRow[]
}

const SITE = { base: '', epoch: '', menu: [], columns: {} }

/** The table at a snapshot, of every car or of one class. The result is yours to change. */
export function classify(snapshot: Snapshot, options: { readonly class?: string } = {}): Classification {
  if (!snapshot?.[STATE]) throw new Error('classify takes a snapshot that fold has given.')
  return structuredClone(
    liveData(sceneOf(SITE, { topics: TABLE_TOPICS }, snapshot[STATE], { class: options.class })),
  ) as Classification
}
