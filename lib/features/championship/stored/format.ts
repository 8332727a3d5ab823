import { isDeepStrictEqual } from 'node:util'
import { StoredFormat } from '../../../base/stored-format.js'
import type { ChampionshipsV1, SeasonV1 } from './v1.js'
import type { ChampionshipsV2, RoundV2, RuleV2, ScopeV2, SeasonV2 } from './v2.js'

type Scale = SeasonV1['rules']['scales']['race']

const UNPAID: Scale = { points: [], pole: 0, fastestLap: 0, fastestLapWithin: null }

/** What a scale paid otherwise than the one that would hold without it. */
function rulesOfScale(scale: Scale, usual: Scale, scope: ScopeV2): RuleV2[] {
  const { points, pole, fastestLap, fastestLapWithin: within } = scale
  const rules: RuleV2[] = []
  if (!isDeepStrictEqual(points, usual.points)) rules.push({ rule: 'places', points, ...scope })
  if (pole !== usual.pole) rules.push({ rule: 'bonus', for: 'pole', points: pole, ...scope })
  if (fastestLap !== usual.fastestLap || (fastestLap !== 0 && within !== usual.fastestLapWithin))
    rules.push({
      rule: 'bonus',
      for: 'fastest_lap',
      points: fastestLap,
      ...(within && { within }),
      once: true,
      ...scope,
    })
  return rules
}

function payingRules({ rules: { scales, laterScales = [] }, calendar }: SeasonV1): RuleV2[] {
  const ofRounds = calendar.flatMap(({ round, scale, laterRaces }) => {
    const several = (laterRaces ?? laterScales).length > 0
    return [scale, ...(laterRaces ?? []).map(race => race.scale)].flatMap((own, at) =>
      rulesOfScale(own, laterScales[at - 1] ?? scales.race, { ...(several && { race: at + 1 }), rounds: [round] }),
    )
  })
  return [
    ...rulesOfScale(scales.race, UNPAID, {}),
    ...laterScales.flatMap((scale, at) => rulesOfScale(scale, scales.race, { race: at + 2 })),
    ...(scales.sprint.points.length > 0 ? rulesOfScale(scales.sprint, UNPAID, { in: ['sprint'] }) : []),
    ...ofRounds,
  ]
}

function countingRules({ rules: old }: SeasonV1): RuleV2[] {
  const rules: RuleV2[] = []
  if (old.bestResults)
    rules.push({ rule: 'drop', best: old.bestResults, ...(old.dropsRaces && { of: 'races' }), tables: ['drivers'] })
  for (const table of ['teams', 'makes'] as const) {
    const best = old.scoringCars[table]
    if (best) rules.push({ rule: 'cars', best, tables: [table] })
  }
  if (old.countback === 0) rules.push({ rule: 'ties', by: 'nothing' })
  if (old.countback) rules.push({ rule: 'ties', by: 'places', depth: old.countback })
  if (old.guests.length > 0) rules.push({ rule: 'guests', names: old.guests, passed: old.moveUp ? 'places' : 'none' })
  if (old.classifiedPercent !== null) rules.push({ rule: 'classified', percent: old.classifiedPercent })
  return rules
}

function roundToV2({ scale: _, sessions, laterRaces, ...round }: SeasonV1['calendar'][number]): RoundV2 {
  const races = [sessions.race, ...(laterRaces ?? []).map(race => race.session)]
  const named = [['sprint-1', sessions.sprint], ...races.map((session, at) => [`race-${at + 1}`, session])]
  return {
    ...round,
    sessions: Object.fromEntries(named.filter(([, session]) => session !== null)),
    ...(laterRaces && { races: races.length }),
  }
}

function seasonToV2(season: SeasonV1): SeasonV2 {
  return {
    ...season,
    class: season.rules.class,
    rules: [...payingRules(season), ...countingRules(season)],
    races: 1 + (season.rules.laterScales?.length ?? 0),
    endsAt: null,
    follows: false,
    leftOut: [],
    calendar: season.calendar.map(roundToV2),
    extras: season.extras ?? [],
    aliases: season.aliases ?? [],
  }
}

export const CHAMPIONSHIPS_FORMAT: StoredFormat<ChampionshipsV2> = new StoredFormat('championships', [
  (older: ChampionshipsV1): ChampionshipsV2 => older.map(({ id, season }) => ({ id, season: seasonToV2(season) })),
])

/** A season is YAML that its user wrote, so it is never rewritten. Each version only adds keys and columns. */
export const SEASON_FORMAT: StoredFormat<unknown> = new StoredFormat('season', [older => older, older => older])
