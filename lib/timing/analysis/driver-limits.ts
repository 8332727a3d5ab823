/** A driver's time at the wheel against what the regulations allow. */
import type { DriverTime } from './drivers.js'

export const LIMIT_NAMES = ['least', 'most', 'stretch'] as const
export type LimitName = (typeof LIMIT_NAMES)[number]
/** In milliseconds: the least and the most in all, and the longest at a stretch. */
export type Limits = Readonly<Partial<Record<LimitName, number>>>

/** Time enough to call the car in and have the next driver ready. */
const WARNING_MS = 15 * 60_000
const LONGEST_MINUTES = 100 * 60

export interface Margin {
  readonly limit: LimitName
  /** What is left of a most, or is still to be driven of a least. Negative where a most is passed. */
  readonly leftMs: number
  readonly state: 'ok' | 'soon' | 'broken'
}

type Driven = Pick<DriverTime, 'drivingMs' | 'longestMs' | 'currentMs'>

/** `toGoMs` is what is left of the race: 0 once it is over, and `null` where that is not known. */
export function marginsOf(
  { drivingMs, longestMs, currentMs }: Driven,
  limits: Limits,
  toGoMs: number | null,
): Margin[] {
  const driving = currentMs !== null && toGoMs !== 0
  const under = (limit: LimitName, mostMs: number, ms: number): Margin => {
    const leftMs = mostMs - ms
    const soon = driving && leftMs <= Math.min(WARNING_MS, mostMs / 4) && leftMs < (toGoMs ?? Number.POSITIVE_INFINITY)
    return { limit, leftMs, state: leftMs < 0 ? 'broken' : soon ? 'soon' : 'ok' }
  }
  const margins: Margin[] = []
  if (limits.least !== undefined && drivingMs < limits.least) {
    const leftMs = limits.least - drivingMs
    const spareMs = (toGoMs ?? Number.POSITIVE_INFINITY) - leftMs
    margins.push({
      limit: 'least',
      leftMs,
      state: spareMs < 0 ? 'broken' : !driving && spareMs <= WARNING_MS ? 'soon' : 'ok',
    })
  }
  if (limits.most !== undefined) margins.push(under('most', limits.most, drivingMs))
  if (limits.stretch !== undefined) {
    if (driving) margins.push(under('stretch', limits.stretch, currentMs))
    const earlier = !driving || longestMs > currentMs
    if (earlier && longestMs > limits.stretch) margins.push(under('stretch', limits.stretch, longestMs))
  }
  return margins
}

/** Nobody limits a driver to nine minutes or to 25 hours. A bare number between those may be either. */
function unitOf(value: number): string | undefined {
  return value < 10 ? 'h' : value > 24 ? 'min' : undefined
}

/** Reads `4:30` and `4:30:00` as hours and minutes, and `4h30`, `4.5h`, `4`, `270min` and `270`. */
export function parseLimit(text: string): number | undefined {
  const clock = /^(\d+)\s*(?::|h)\s*([0-5]\d?)(?::00|\s*m(?:in)?)?$/i.exec(text.trim())
  const [, figure, written] = /^(\d+(?:[.,]\d+)?)\s*(h|m|min)?$/i.exec(text.trim()) ?? []
  const value = Number(figure?.replace(',', '.'))
  // `4.5` may be half past, or ten to five.
  const unit = written ?? (/^\d+$/.test(figure ?? '') ? unitOf(value) : undefined)
  const single = unit ? value * (/h/i.test(unit) ? 60 : 1) : 0
  const minutes = clock ? Number(clock[1]) * 60 + Number(clock[2]) : single
  return minutes >= 1 && minutes <= LONGEST_MINUTES ? Math.round(minutes) * 60_000 : undefined
}

/** `4:30`: hours, and whole minutes. */
export function printHours(ms: number): string {
  const minutes = Math.floor(ms / 60_000)
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`
}
