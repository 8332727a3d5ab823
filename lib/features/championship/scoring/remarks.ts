/** What the operator should put right, each in a sentence. */
import type { Session } from '../../../timing/model/snapshot.js'
import { partsAmong } from '../../../timing/rules/parts.js'
import { paysFor, rulesOf } from '../rules/rule.js'
import { slotOf } from './calendar.js'
import type { Counted } from './results.js'
import type { Scorer } from './scorer.js'
import { covers, slotName } from './season.js'
import type { Series } from './series.js'

function secondCopies({ candidates }: Counted): string[] {
  return candidates.flatMap(rivals => {
    const [counted, ...others] = rivals.toReversed()
    if (!counted || others.length === 0) return []
    const race = counted.number ? `race ${counted.number}` : counted.kind
    return `Round ${counted.round} has more than one ${race}: ${counted.info.id} counts, and not ${others.map(({ info }) => info.id).join(' or ')}. Hide or rename the one that should not.`
  })
}

/** The race on show, while it runs in place of a result that the season holds. */
function displaced({ season, results }: Counted, shown: Session | undefined): string[] {
  const slot = shown && slotOf(season, shown.info)
  if (!slot || !season.results.some(result => covers(result, slot))) return []
  if (!results.some(result => result.copyOf === shown.info.id)) return []
  return [`The running race counts in place of the recorded result of ${slotName(season, slot)}, until its flag falls.`]
}

/** A name in a rule that no result has is most often misspelt. */
function unknownNames({ roll: { season }, results }: Counted): string[] {
  const cars = results.flatMap(({ finishes }) => finishes)
  const known = new Set(
    cars.flatMap(({ drivers, number, team, make }) =>
      [...drivers, number, team, make].map(name => name?.toLowerCase()),
    ),
  )
  const named = [...rulesOf(season, 'guests'), ...rulesOf(season, 'excluded')].flatMap(({ names }) => names)
  const unknown = named.filter(name => cars.length > 0 && !known.has(name.toLowerCase()))
  return unknown.map(name => `The rules name ${name}, and no result does. Check the spelling.`)
}

function calledOf({ info: { name, event, track } }: Session): string {
  const called = [event ?? track, name].filter(Boolean).join(', ')
  return `This race${called && ` (${called})`}`
}

export function remarksOnFile(scorer: Scorer, shown: Session | undefined, countsElsewhere: boolean = false): string[] {
  const { unmatched, raceOutsideCalendar } = scorer.with(shown)
  const strangers = unmatched.map(({ number, name }) => {
    const alike = scorer.proposals(shown).find(({ written }) => written === name)
    return `The season does not know ${name} (car ${number}), who scores as a newcomer. Add the name under "drivers" in the season file, or as an "also" of the driver who is meant${alike ? `, perhaps ${alike.driver}` : ''}.`
  })
  const counted = scorer.counted(shown)
  const remarks = [...strangers, ...secondCopies(counted), ...displaced(counted, shown)]
  if (!raceOutsideCalendar || !shown || countsElsewhere || scorer.season.follows) return remarks
  return [
    ...remarks,
    `${calledOf(shown)} does not count for the championship: it fits no round of the season file's "calendar", or more than one. Give its round an "event", a "date" or a "session".`,
  ]
}

/** Sessions that do not pay what one would expect. */
function idleSessions({ season, results, sessions }: Counted): string[] {
  const parts = partsAmong(sessions.map(({ info }) => info))
  return sessions.flatMap(({ info, classes, finishes }) => {
    const slot = slotOf(season, info)
    if (!slot && parts.has(info.id)) return []
    const part = slot ? undefined : results.find(({ copyOf }) => copyOf && info.madeFrom.includes(copyOf))
    if (part)
      return `${info.id} does not count, since it was made of ${part.copyOf}, which does. Remove the one or the other.`
    if (!slot && info.kind === 'race' && finishes.length > 0)
      return `${info.id} does not count, since the season has no round left for it. Leave it out, or add a round.`
    const result = slot && results.find(each => covers(each, slot))
    if (!slot || !result) return []
    const race = slotName(season, slot)
    if (result.copyOf !== info.id)
      return season.results.some(each => covers(each, slot))
        ? `${info.id} does not count, since ${race} has a pasted result. Remove the one or the other.`
        : []
    if (finishes.length === 0)
      return `No car of the class ${season.class} is in ${race}.${classes?.length ? ` Its classes are: ${classes.join(', ')}.` : ''}`
    const given = finishes.some(({ grid }) => grid) || season.extras.some(extra => covers(result, extra))
    return paysFor(season, 'pole', slot) && !given
      ? `The timekeeper does not say who had pole in ${race}. Give that bonus under "Extra points".`
      : []
  })
}

/** For one that is edited at the desk. */
export function remarksAtDesk(scorer: Scorer, shown: Session | undefined): string[] {
  const names = scorer.with(shown).unmatched.map(({ name }) => name)
  const alike = scorer.proposals(shown).map(({ written, driver }) => `${written} may be ${driver}`)
  const counted = scorer.counted(shown)
  return [
    ...(names.length > 0 ? [`New to the season: ${names.join(', ')}. Match or confirm them under "Drivers".`] : []),
    ...(alike.length > 0 ? [`${alike.join('; ')}. They score apart until you say, under "Drivers".`] : []),
    ...secondCopies(counted),
    ...displaced(counted, shown),
    ...idleSessions(counted),
    ...unknownNames(counted),
  ]
}

/** Nothing where there is no championship: many meetings have none. Nor of a season that ended before this session. */
export function remarksOnAll(every: readonly Series[], shown: Session): string[] {
  const all = every.filter(({ scorer }) => shown.info.startedAt < (scorer.season.endsAt ?? Infinity))
  const outside = all.every(({ scorer }) => scorer.with(shown).raceOutsideCalendar)
  const remarks = all.flatMap(({ fixed, name, scorer }) =>
    fixed ? remarksOnFile(scorer, shown, !outside) : remarksAtDesk(scorer, shown).map(remark => `${name}: ${remark}`),
  )
  if (!outside || all.length === 0 || all.some(({ fixed }) => fixed)) return remarks
  return [...remarks, `${calledOf(shown)} counts for no championship. If it should, assign it under Championships.`]
}
