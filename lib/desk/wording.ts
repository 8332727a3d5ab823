/** Corrections and flagged values in the operator's words. */

import { KIND_NAMES } from '../delivery/render/printing.js'
import type { Difference } from '../timing/corrections/closed.js'
import type { Ruling } from '../timing/model/action.js'
import { printDuration } from '../timing/model/duration.js'
import type { Alert, Correction, Session } from '../timing/model/snapshot.js'

function ofCar(ruling: Extract<Ruling, { car: string }>, numberOf: (key: string) => string): string {
  switch (ruling.type) {
    case 'name':
      return `name set to ${ruling.name}`
    case 'withhold':
      return `${ruling.name} is shown as ${ruling.as}`
    case 'class':
      return `class set to ${ruling.class}`
    case 'lap-time':
      return `lap ${ruling.lap} set to ${printDuration(ruling.ms)}`
    case 'delete-lap':
      return `lap ${ruling.lap} deleted`
    case 'reinstate-lap':
      return `lap ${ruling.lap} reinstated`
    case 'position':
      return `held in position ${ruling.position}`
    case 'penalty':
      return `penalty of ${ruling.ms / 1000} s`
    case 'add-stop':
      return `stop added on lap ${ruling.lap}`
    case 'strike-stop':
      return `stop on lap ${ruling.lap} struck`
    case 'laps-off':
      return `${ruling.laps} ${ruling.laps === 1 ? 'lap' : 'laps'} taken off`
    case 'places-dropped':
      return `dropped ${ruling.places} ${ruling.places === 1 ? 'place' : 'places'}`
    case 'did-not-finish':
      return 'did not finish'
    case 'did-not-start':
      return 'did not start'
    case 'not-classified':
      return 'not classified'
    case 'dead-heat':
      return `dead heat with car ${numberOf(ruling.with)}`
    case 'disqualify':
      return 'disqualified'
  }
}

export function describeRuling(ruling: Ruling, { rows }: Session): string {
  const numberOf = (key: string): string => rows.find(row => row.key === key)?.number || key
  if ('car' in ruling) return `Car ${numberOf(ruling.car)}: ${ofCar(ruling, numberOf)}`
  switch (ruling.type) {
    case 'message':
      return `Race control: ${ruling.text}`
    case 'start':
      return 'Session started'
    case 'end':
      return 'Session ended'
    case 'rename':
      return `Session renamed ${ruling.name}`
    case 'hide':
      return 'Session hidden'
    case 'kind':
      return `Kind set to ${KIND_NAMES[ruling.kind].toLowerCase()}`
    case 'classified-share':
      if (ruling.percent === null) return 'Share of laps taken away'
      return ruling.percent
        ? `${ruling.percent} % of the winner's laps needed to be classified`
        : 'Every starter classified'
    case 'count-back':
      return `Counted back to lap ${ruling.lap}`
    case 'take-feed':
      return "The timekeeper's later changes taken"
    case 'entrants':
      return `Entry list or grid applied to ${ruling.cars.length} ${ruling.cars.length === 1 ? 'car' : 'cars'}`
    case 'file': {
      const { meeting, event, track, date } = ruling
      const said = Object.entries({ Meeting: meeting, Event: event, Circuit: track, Date: date })
      return said
        .flatMap(([name, value]) => (value === undefined ? [] : `${name} set to ${value || "the feed's"}`))
        .join(', ')
    }
    case 'official':
      return 'Result marked official'
  }
}

export function describeContest({ action }: Correction, session: Session): string {
  return `${describeRuling(action, session)}. The timekeeper has since changed this too. Undo it if they now count it.`
}

export function describeAlert(alert: Alert): string {
  if (alert.type === 'lap-leap') return `Car ${alert.number}: the lap count leapt from ${alert.from} to ${alert.to}.`
  const what = alert.sector === null ? 'a lap' : `a sector ${alert.sector}`
  return `Car ${alert.number}: ${what} of ${printDuration(alert.ms)} is far below the field's, and sets no best.`
}

const FIELD_NAMES: Readonly<Record<Difference['field'], string>> = {
  position: 'Position',
  name: 'Name',
  class: 'Class',
  laps: 'Laps',
  totalMs: 'Total time',
  bestLapMs: 'Best lap',
  state: 'State',
  listed: 'In the result',
}

export function describeDifference({
  field,
  shown,
  sent,
}: Difference): Record<'what' | 'shownText' | 'sentText', string> {
  const print = (value: Difference['shown']): string => {
    if (value === null) return '–'
    if (typeof value === 'boolean') return value ? 'yes' : 'no'
    return field === 'totalMs' || field === 'bestLapMs' ? printDuration(Number(value)) : String(value)
  }
  return { what: FIELD_NAMES[field], shownText: print(shown), sentText: print(sent) }
}
