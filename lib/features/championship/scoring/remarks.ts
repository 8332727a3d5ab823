/** What the operator should put right, each in a sentence. */
import { slotOf } from './calendar.js'
import { candidatesBySlot, type Race } from './championship.js'
import { scaleOf } from './points.js'
import type { Scorer } from './scorer.js'
import { covers, slotName } from './season.js'
import type { Series } from './series.js'

function secondCopies(scorer: Scorer, shown: Race | undefined): string[] {
  return candidatesBySlot(scorer.seasonWith(shown), scorer.pastRaces(), shown).flatMap(rivals => {
    const [counted, ...others] = rivals.toReversed()
    if (!counted || others.length === 0) return []
    const race = counted.number ? `race ${counted.number}` : counted.kind
    return `Round ${counted.round} has more than one ${race}: ${counted.info.id} counts, and not ${others.map(({ info }) => info.id).join(' or ')}. Hide or rename the one that should not.`
  })
}

/** The race on show, while it runs in place of a result that the season holds. */
function displaced(scorer: Scorer, shown: Race | undefined): string[] {
  const season = scorer.seasonWith(shown)
  const slot = shown && slotOf(season, shown.info)
  if (!slot || !season.results.some(result => covers(result, slot))) return []
  if (!scorer.results(shown).some(result => result.copyOf === shown.info.id)) return []
  return [`The running race counts in place of the recorded result of ${slotName(season, slot)}, until its flag falls.`]
}

function calledOf({ info: { name, event, track } }: Race): string {
  const called = [event ?? track, name].filter(Boolean).join(', ')
  return `This race${called && ` (${called})`}`
}

export function remarksOnFile(scorer: Scorer, shown: Race | undefined, countsElsewhere: boolean = false): string[] {
  const { unmatched, raceOutsideCalendar } = scorer.with(shown)
  const strangers = unmatched.map(
    ({ number, name }) =>
      `The season does not know ${name} (car ${number}), who scores as a newcomer. Add the name under "drivers" in the season file, or as an "also" of the driver who is meant.`,
  )
  const remarks = [...strangers, ...secondCopies(scorer, shown), ...displaced(scorer, shown)]
  if (!raceOutsideCalendar || !shown || countsElsewhere) return remarks
  return [
    ...remarks,
    `${calledOf(shown)} does not count for the championship: it fits no round of the season file's "calendar", or more than one. Give its round an "event", a "date" or a "session".`,
  ]
}

/** Sessions that are assigned, and do not pay what one would expect. */
function idleSessions(scorer: Scorer, shown: Race | undefined): string[] {
  const season = scorer.seasonWith(shown)
  const results = scorer.results(shown)
  const races = [...scorer.pastRaces().filter(({ info }) => info.id !== shown?.info.id), ...(shown ? [shown] : [])]
  return races.flatMap(({ info, rows }) => {
    const slot = slotOf(season, info)
    const result = slot && results.find(each => covers(each, slot))
    if (!slot || !result) return []
    const race = slotName(season, slot)
    if (season.results.includes(result))
      return `${info.id} does not count, since ${race} has a pasted result. Remove the one or the other.`
    if (result.copyOf !== info.id) return []
    if (result.finishes.length === 0) {
      const classes = [...new Set(rows.flatMap(row => row.class ?? []))].sort()
      const hint = classes.length > 0 ? ` Its classes are: ${classes.join(', ')}.` : ''
      return `No car of the class ${season.rules.class} is in ${race}.${hint}`
    }
    const given = result.finishes.some(({ pole }) => pole) || season.extras?.some(extra => covers(result, extra))
    return scaleOf(season, slot).pole > 0 && !given
      ? `The timekeeper does not say who had pole in ${race}. Give that bonus under "Extra points".`
      : []
  })
}

/** For one that is edited at the desk. */
export function remarksAtDesk(scorer: Scorer, shown: Race | undefined): string[] {
  const names = scorer.with(shown).unmatched.map(({ name }) => name)
  return [
    ...(names.length > 0 ? [`New to the season: ${names.join(', ')}. Match or confirm them under "Drivers".`] : []),
    ...secondCopies(scorer, shown),
    ...displaced(scorer, shown),
    ...idleSessions(scorer, shown),
  ]
}

/** Nothing where there is no championship: many meetings have none. */
export function remarksOnAll(all: readonly Series[], shown: Race): string[] {
  const outside = all.every(({ scorer }) => scorer.with(shown).raceOutsideCalendar)
  const remarks = all.flatMap(({ fixed, name, scorer }) =>
    fixed ? remarksOnFile(scorer, shown, !outside) : remarksAtDesk(scorer, shown).map(remark => `${name}: ${remark}`),
  )
  if (!outside || all.length === 0 || all.some(({ fixed }) => fixed)) return remarks
  return [...remarks, `${calledOf(shown)} counts for no championship. If it should, assign it under Championships.`]
}
