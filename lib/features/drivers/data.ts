/** Drivers as JSON and CSV. */

import { sessionDate } from '../../timing/model/track-time.js'
import type { CircuitScene } from '../circuits/index.js'
import type { Career, Outing } from '../register/index.js'
import { duelsOf, figuresOf, scoreOf } from './figures.js'

export type DriverItem = Pick<Career, 'id' | 'name'> & Career['tally']

export function driverItem({ id, name, tally }: Career): DriverItem {
  return { id, name, ...tally }
}

export function driverData(career: Career, rival: Career | undefined, { circuits }: CircuitScene): object {
  const { seasons, progress, spreadMs } = figuresOf(career, circuits)
  const lap = ({ summary: { info }, drive }: Outing): object => ({
    session: info.id,
    date: sessionDate(info),
    ms: drive.bestMs,
  })
  const duels = rival ? duelsOf(career, rival) : []
  return {
    ...driverItem(career),
    ...{ spellings: career.spellings, spreadMs, seasons },
    circuits: progress.flatMap(({ circuit, best, bests }) =>
      circuit ? { id: circuit.id, name: circuit.name, best: lap(best), meetings: bests.map(lap) } : [],
    ),
    rival: rival
      ? { id: rival.id, name: rival.name, qualifying: scoreOf(duels, 'qualifying'), race: scoreOf(duels, 'race') }
      : null,
  }
}
