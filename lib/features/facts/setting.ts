/** The facts of a session that need the sessions before it: its pole, its records and its firsts. */

import { kmhOf } from '../../timing/analysis/speed.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { type CircuitScene, recordBefore } from '../circuits/index.js'
import type { Line, Summary } from '../history/index.js'
import { fastestIn, isContest, isOnPodium, linesOf, placeInClass, polesIn, quickestOf } from '../history/index.js'
import { type Career, isStart, type Outing } from '../register/index.js'
import { type Car, carOf } from './race.js'

export interface FastestLap extends Car {
  readonly ms: number
  readonly lap: number | null
  /** `null` where it is not known which of a crew it was. */
  readonly driver: string | null
  readonly kmh: number | null
  /** `null` where no circuit is known. */
  readonly record: boolean | null
  /** The class's record as it stood. */
  readonly recordBeforeMs: number | null
}

export interface First extends Pick<Car, 'number' | 'key' | 'class'> {
  readonly type: 'first-win' | 'first-podium' | 'wins-here' | 'wins-in-a-row-here'
  readonly driver: string
  readonly driverId: string
  readonly count: number
}

export interface Setting {
  readonly circuit: string | null
  /** One for each class, both. The fastest of all comes first. */
  readonly poles: readonly Car[]
  readonly fastestLaps: readonly FastestLap[]
  readonly firsts: readonly First[]
}

/** A first start is no first of any other kind, or a young archive would be full of them. */
function firstsOf(
  line: Line,
  earlier: readonly Outing[],
  isHere: (outing: Outing) => boolean,
): [First['type'], number][] {
  const won = (outing: Pick<Outing, 'line'>): boolean => placeInClass(outing.line) === 1
  if (earlier.length === 0) return []
  if (!won({ line })) return earlier.some(outing => isOnPodium(outing.line)) ? [] : [['first-podium', 1]]
  if (!earlier.some(won)) return [['first-win', 1]]
  const here = earlier.filter(isHere)
  const [wins, inARow] = [here.filter(won).length + 1, here.length - here.findLastIndex(outing => !won(outing))]
  const firsts: [First['type'], number][] = inARow > 1 ? [['wins-in-a-row-here', inARow]] : []
  return wins > inARow ? [...firsts, ['wins-here', wins]] : firsts
}

export function settingOf(session: Session, scene: CircuitScene, careers: ReadonlyMap<string, Career>): Setting {
  const { past, circuits, register } = scene
  const { info, rows } = session
  const summary: Summary = past.summaries.findLast(each => each.info.id === info.id) ?? {
    info,
    lines: linesOf(session),
  }
  const circuit = circuits.named(info.track)
  const rowOf = ({ key }: Line): Row => rows.find(row => row.key === key) as Row
  const isHere = ({ summary: { info: other } }: Outing): boolean => {
    const there = circuits.named(other.track)
    return !!there && !!circuit && circuits.venueOf(there) === circuits.venueOf(circuit)
  }
  const fastestLaps = fastestIn(summary).map(line => {
    const [ms, row] = [line.bestMs as number, rowOf(line)]
    const before = circuit && isContest(info) ? (recordBefore(circuit, info, line.class)?.ms ?? null) : undefined
    return {
      ...{
        ...carOf(row),
        ms,
        lap: row.bestLap.ms === ms ? row.bestLap.lap : null,
        driver: quickestOf(line)?.name ?? null,
      },
      kmh: circuit?.metres ? kmhOf(circuit.metres, ms) : null,
      record: circuit ? before === null || ms < (before ?? 0) : null,
      recordBeforeMs: before ?? null,
    }
  })
  const podium = info.kind === 'race' && info.status !== 'waiting' ? summary.lines.filter(isOnPodium) : []
  const firsts = podium.flatMap(line =>
    line.crew.flatMap(({ name }) => {
      const career = careers.get(register.idOf(name, { meeting: info.meeting, number: line.number }))
      const earlier =
        career?.outings.filter(each => isStart(each) && each.summary.info.startedAt < info.startedAt) ?? []
      const about = { number: line.number, key: line.key, class: line.class }
      return firstsOf(line, earlier, isHere).map(([type, count]) => ({
        ...{ type, count, driver: name, driverId: career?.id ?? '', ...about },
      }))
    }),
  )
  return {
    circuit: circuit?.id ?? null,
    poles: info.kind === 'race' ? polesIn(summary, past).map(line => carOf(rowOf(line))) : [],
    fastestLaps: fastestLaps.sort((a, b) => a.ms - b.ms),
    firsts,
  }
}
