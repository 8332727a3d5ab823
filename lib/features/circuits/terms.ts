/** Gives each session its lap's length and the records to beat, so that the table can mark one the moment it is set. */

import type { Host, Stop } from '../../site/feature.js'
import type { CircuitTerms } from '../../timing/model/action.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { classKey } from '../../timing/rules/lap-records.js'
import { historyOf, type Past } from '../history/index.js'
import { CIRCUITS, circuitsIn } from './circuits.js'
import { recordsBefore } from './records.js'

const latest: WeakMap<Host, Past> = new WeakMap()

export function termsAt(host: Host, info: SessionInfo): CircuitTerms | undefined {
  const past = latest.get(host)
  if (!past) return undefined
  const circuit = circuitsIn(past, host.records).named(info.track)
  const records = (circuit ? recordsBefore(circuit, info) : []).map(({ kind, ms, ...record }) => ({
    class: classKey(record.class),
    kind,
    ms,
  }))
  return { metres: circuit?.metres, records: records.length > 0 ? records : undefined }
}

/** A failure leaves the session with the terms that it has. */
export function followRecords(host: Host): Stop {
  const { channel, records } = host
  let [seen, stopped] = ['', false]
  const renew = async (): Promise<void> => {
    const { session, changed } = channel.newest
    const state = `${session.info.id} ${changed.archive} ${records.revision(CIRCUITS)}`
    if (state === seen) return
    seen = state
    latest.set(host, await historyOf(host).past())
    if (!stopped) await channel.refile()
  }
  const look = (): void => void renew().catch(() => {})
  const stops = [channel.subscribe(look), records.subscribe(look)]
  look()
  return () => {
    stopped = true
    for (const stop of stops) stop()
  }
}
