/** A class's times at the controls, as legs, places and losses. */
import { median } from '../../timing/analysis/stops.js'
import type { Row } from '../../timing/model/snapshot.js'

export interface Ranked {
  readonly ms: number
  /** Both are `null` where there is nobody to compare with. Equal times share a place. */
  readonly place: number | null
  readonly lossMs: number | null
}

export interface Leg {
  /** The code of the control at which it ends; `null` for the finish. */
  readonly control: string | null
  /** From the last control. There is none where either punch is missing. */
  readonly leg: Ranked | null
  /** From the start. After a missed control it has no place, since that may have been a short cut. */
  readonly split: Ranked | null
  /** Well off this runner's own pace, and so more likely the map than the legs. */
  readonly mistake: boolean
}

/** A mistake costs both this much and this share of what the leg should have taken the runner. */
const MISTAKE_MS = 20_000
const MISTAKE_SHARE = 0.2

/** A time, and what it can be compared with: on a forked course, a leg between the same two controls, and a split after the same ones. */
interface Timed {
  readonly ms: number | null
  readonly way: string | null
}

function timesOf({ splits: all, totalMs }: Row): { control: string | null; leg: Timed; split: Timed }[] {
  // Where several run one leg of a relay, it ends with the last of them.
  const splits = all.filter(({ control }, index) => control !== all[index + 1]?.control)
  // A relay's last split is its finish.
  const runIn = splits.length > 0 && totalMs !== null && totalMs !== splits.at(-1)?.ms
  const punches = runIn ? [...splits, { control: null, ms: totalMs }] : splits
  const missed = punches.findIndex(({ ms }) => ms === null)
  const passed: string[] = []
  return punches.map(({ control, ms }, index) => {
    const before = punches[index - 1] ?? { control: '', ms: 0 }
    const legMs = ms !== null && before.ms !== null && ms > before.ms ? ms - before.ms : null
    passed.push(before.control ?? '')
    return {
      control,
      leg: { ms: legMs, way: JSON.stringify([before.control, control]) },
      split: { ms, way: missed >= 0 && index > missed ? null : JSON.stringify([passed.toSorted(), control]) },
    }
  })
}

function ranking(all: readonly Timed[]): (time: Timed) => Ranked | null {
  const ways = new Map<string | null, { count: number; best: number; places: Map<number, number> }>()
  for (const { ms, way } of all.toSorted((a, b) => (a.ms ?? 0) - (b.ms ?? 0))) {
    if (ms === null || way === null) continue
    const known = ways.get(way) ?? { count: 0, best: ms, places: new Map() }
    known.count++
    if (!known.places.has(ms)) known.places.set(ms, known.count)
    ways.set(way, known)
  }
  return ({ ms, way }) => {
    const known = ways.get(way)
    if (ms === null) return null
    if (!known || known.count < 2) return { ms, place: null, lossMs: null }
    return { ms, place: known.places.get(ms) ?? null, lossMs: ms - known.best }
  }
}

/** Each runner's legs, by key. The rows are those of one class. */
export function legsOf(rows: readonly Row[]): Map<string, Leg[]> {
  const runners = rows.map(row => ({ key: row.key, times: timesOf(row) }))
  const all = runners.flatMap(({ times }) => times)
  const [onLeg, atControl] = [ranking(all.map(({ leg }) => leg)), ranking(all.map(({ split }) => split))]
  const bestOf = ({ ms, lossMs }: Ranked): number => ms - (lossMs ?? 0)
  return new Map(
    runners.map(({ key, times }) => {
      const legs = times.map(({ control, leg, split }) => ({ control, leg: onLeg(leg), split: atControl(split) }))
      const pace = median(legs.flatMap(({ leg }) => (leg?.place ? leg.ms / bestOf(leg) : []))) ?? 1
      const isMistake = (leg: Ranked): boolean => {
        const expected = bestOf(leg) * pace
        return leg.ms - expected >= Math.max(MISTAKE_MS, expected * MISTAKE_SHARE)
      }
      return [key, legs.map(each => ({ ...each, mistake: each.leg !== null && isMistake(each.leg) }))]
    }),
  )
}
