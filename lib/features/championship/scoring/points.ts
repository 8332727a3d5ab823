/** What each car earns in one race. */
import { type Finish, type RaceResult, racesOf, type Scale, type Season, type Slot, sameSlot } from './season.js'

export interface Award {
  readonly finish: Finish
  /** The place that it is paid for, and that counts in a tie. */
  readonly place: number | null
  readonly points: number
}

/** Halves and thirds of points must add up the same in any order. */
export function sumOf(points: readonly number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 1e6) / 1e6
}

export function scaleOf(season: Season, { round, kind, number = 1 }: Slot): Scale {
  return (kind === 'race' && racesOf(season, round)[number - 1]?.scale) || season.rules.scales[kind]
}

/** A car with a guest aboard earns nothing, and is left out. The rest come best first. */
export function awardsOf(season: Season, result: RaceResult): Award[] {
  const { guests, moveUp } = season.rules
  const scale = scaleOf(season, result)
  const extras = season.extras?.filter(extra => sameSlot(extra, result)) ?? []
  const isGuest = (finish: Finish): boolean => finish.drivers.some(driver => guests.includes(driver))
  const vacated = moveUp ? result.finishes.filter(isGuest).flatMap(guest => guest.position ?? []) : []
  return result.finishes
    .filter(finish => !isGuest(finish))
    .map(finish => {
      const { position } = finish
      const place = position && position - vacated.filter(ahead => ahead < position).length
      const highEnough = scale.fastestLapWithin === null || (place !== null && place <= scale.fastestLapWithin)
      const points = sumOf([
        (place && scale.points[place - 1]) ?? 0,
        finish.pole ? scale.pole : 0,
        finish.fastestLap && highEnough ? scale.fastestLap : 0,
        finish.bonus,
        ...extras.filter(({ driver }) => finish.drivers.includes(driver)).map(extra => extra.points),
      ])
      return { finish, place, points }
    })
    .sort((a, b) => b.points - a.points)
}
