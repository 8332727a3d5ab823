/** A meeting's name, circuit, days, zone and rules, from a form. A field that was not sent stays as it is. */

import type { Form } from '../../../desk/forms.js'
import { WrongField } from '../../../desk/forms.js'
import type { Submitted } from '../../../desk/operator-pages.js'
import type { Details, Meeting } from '../meeting.js'
import { daysBetween, labelOf } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import { dayTyped } from './chosen.js'

const LONGEST_NAME = 120
const MOST_DAYS = 31

export function zoneIn(form: Form): string | undefined {
  if (!form.has('timezone')) return undefined
  const typed = form.line('timezone')
  try {
    return new Intl.DateTimeFormat('en', { timeZone: typed.replaceAll(' ', '_') }).resolvedOptions().timeZone
  } catch {
    throw new WrongField('timezone', `"${typed.slice(0, 40)}" is not a time zone. Write it like Europe/Berlin.`)
  }
}

export function percentIn(form: Form): number | undefined {
  const typed = form.optional('classifiedPercent').replace(/ ?%$/, '')
  if (typed === '') return undefined
  if (/^\d{1,3}$/.test(typed) && Number(typed) <= 100) return Number(typed)
  throw new WrongField('classifiedPercent', 'Write the share as a whole number from 0 to 100, such as 75.')
}

export function nameIn(form: Form, field: string): string | undefined {
  return form.optional(field, LONGEST_NAME) || undefined
}

export function detailsIn({ form, typed }: Submitted, before: Details): Details {
  const details = {
    ...before,
    ...('name' in typed && { name: nameIn(form, 'name') }),
    ...('circuit' in typed && { circuit: nameIn(form, 'circuit') }),
    ...('from' in typed && { from: dayTyped(form, 'from') }),
    ...('to' in typed && { to: dayTyped(form, 'to') }),
    ...('timezone' in typed && { timezone: zoneIn(form) }),
    ...('classifiedPercent' in typed && { classifiedPercent: percentIn(form) }),
  }
  const { from, to } = details
  if (to && !from) throw new WrongField('from', 'Give the first day too.')
  if (from && to && !(daysBetween(from, to) >= 0 && daysBetween(from, to) < MOST_DAYS))
    throw new WrongField('to', `The last day is the first, or up to ${MOST_DAYS - 1} days after it.`)
  return details
}

export async function saveDetails(
  meetings: Meetings,
  { edit }: Submitted,
  meeting: Meeting,
  details: Details,
): Promise<void> {
  const others = (all: readonly Details[]): Details[] => all.filter(({ id }) => id !== details.id)
  await edit(meetings.kind, `${labelOf(meeting)}: details saved`, all => [...others(all), details])
}
