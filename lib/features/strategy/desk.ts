import { type Form, WrongField } from '../../desk/forms.js'
import type { Asked, OperatorPages } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { LIMIT_NAMES, type Limits, parseLimit, printHours } from '../../timing/analysis/driver-limits.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Meetings } from '../meetings/index.js'
import { chosenMeeting, labelOf, meetingDeskPage } from '../meetings/index.js'
import { driverLimitsOf, limitsAt } from './meeting-limits.js'

const PATH = '/driver-limits'
const MOST_CLASSES = 60

function limitsTyped(form: Form, line: number): Limits {
  const entries = LIMIT_NAMES.flatMap(name => {
    const text = form.optional(`${name}${line}`, 20)
    const ms = parseLimit(text)
    if (text && !ms)
      throw new WrongField(`${name}${line}`, `"${text}" is not a time. Write hours and minutes, as 4:30.`)
    return ms ? [[name, ms]] : []
  })
  const limits: Limits = Object.fromEntries(entries)
  if ((limits.least ?? 0) > (limits.most ?? Number.POSITIVE_INFINITY)) {
    throw new WrongField(`least${line}`, 'The least time is longer than the most.')
  }
  return limits
}

export function addDriverLimitPages(pages: OperatorPages, meetings: Meetings): void {
  const { records } = pages
  const page = (asked: Asked): DeskPage => {
    const { session } = asked
    const meeting = chosenMeeting(meetings, asked)
    const saved = limitsAt(meetings, meeting.id)
    const classes = [...new Set([null, ...saved.map(line => line.class), ...classesOf(session)])]
    const lines = classes.slice(0, MOST_CLASSES).map(name => {
      const line = saved.find(candidate => candidate.class === name)
      const printed = LIMIT_NAMES.map(limit => [limit, line?.[limit] ? printHours(line[limit]) : ''])
      return { class: name, ...Object.fromEntries(printed) }
    })
    const facts = { lines, revision: records.revision(driverLimitsOf(meetings, meeting.id)) }
    return meetingDeskPage(meetings, meeting, {
      template: 'strategy/desk/limits',
      title: "Drivers' time",
      path: PATH,
      facts,
    })
  }
  pages.link('Meeting', PATH, "Drivers' time")
  pages.page(PATH, page)
  pages.form(PATH, {
    from: page,
    async save(submitted): Promise<void> {
      const { form, edit } = submitted
      const meeting = chosenMeeting(meetings, submitted)
      const lines = Array.from({ length: MOST_CLASSES }, (_, line) => ({
        class: form.optional(`class${line}`) || null,
        ...limitsTyped(form, line),
      }))
      const set = lines.filter(line => LIMIT_NAMES.some(name => line[name]))
      await meetings.keep(meeting)
      // An empty line, so that having no limits is stored too.
      const stored = set.length > 0 ? set : [{ class: null }]
      await edit(driverLimitsOf(meetings, meeting.id), `${labelOf(meeting)}: drivers' time saved`, () => stored)
    },
  })
}
