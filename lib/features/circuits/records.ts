/** A circuit's lap records. They are worked out from the results, so a ruling takes one back. */

import type { SessionInfo } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { classKey } from '../../timing/rules/lap-records.js'
import { fastestIn, isContest, type Line, quickestOf, type Summary } from '../history/index.js'
import type { Circuit } from './circuits.js'
import type { EarlierRecordV1 } from './stored/v1.js'

export type EarlierRecord = EarlierRecordV1

export interface LapRecord extends EarlierRecord {
  /** Neither for one from before Livetiming. */
  readonly summary?: Summary
  readonly line?: Line
}

/** The one that stands, and then those that it has beaten. */
export type Succession = readonly [LapRecord, ...LapRecord[]]

function setIn(summary: Summary): LapRecord[] {
  const { info } = summary
  if (!isContest(info)) return []
  return fastestIn(summary).map(line => ({
    ...{ class: line.class, kind: info.kind, ms: line.bestMs as number, make: line.make, summary, line },
    driver: quickestOf(line)?.name ?? null,
    date: sessionDate(summary.info),
  }))
}

/** Those that stood when a session began. */
export function recordsBefore(circuit: Circuit, info: SessionInfo): LapRecord[] {
  const isEarlier = ({ summary, date }: LapRecord): boolean =>
    summary ? summary.info.startedAt < info.startedAt : (date ?? '') <= sessionDate(info)
  return recordsOf(circuit).flatMap(succession => succession.find(isEarlier) ?? [])
}

export function recordBefore(circuit: Circuit, info: SessionInfo, inClass: string | null): LapRecord | undefined {
  return recordsBefore(circuit, info).find(
    record => record.kind === info.kind && classKey(record.class) === classKey(inClass),
  )
}

const worked: WeakMap<Circuit, readonly Succession[]> = new WeakMap()

/** For each class, the race's and then qualifying's. A time that only equals a record does not take it. */
export function recordsOf(circuit: Circuit): readonly Succession[] {
  const known = worked.get(circuit)
  if (known) return known
  const pasted = (circuit.earlier ?? []).toSorted((a, b) => b.ms - a.ms)
  const laps = [...pasted, ...circuit.summaries.flatMap(setIn)].sort((a, b) =>
    (a.date ?? '') < (b.date ?? '') ? -1 : Number((a.date ?? '') > (b.date ?? '')),
  )
  const held = new Map<string, Succession>()
  for (const lap of laps) {
    const key = `${classKey(lap.class)} ${lap.kind === 'race' ? 0 : 1}`
    const beaten = held.get(key)
    if (!beaten || lap.ms < beaten[0].ms) held.set(key, [lap, ...(beaten ?? [])])
  }
  const records = [...held].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, succession]) => succession)
  worked.set(circuit, records)
  return records
}
