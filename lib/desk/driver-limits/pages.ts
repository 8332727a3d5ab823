/** `/desk/driver-limits`: how long a driver may and must be at the wheel, for all cars and by class. */
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { DriverLimitsV1 } from '../../stored/driver-limits/v1.js'
import { StoredFormat } from '../../stored/format.js'
import { LIMIT_NAMES, type Limits, parseLimit, printHours } from '../../timing/analysis/driver-limits.js'
import { classesOf } from '../../views/table/layout.js'
import { type Form, WrongField } from '../forms.js'
import type { Asked, OperatorPages } from '../operator-pages.js'
import type { DeskPage } from '../pages.js'

const PATH = '/driver-limits'
const MOST_CLASSES = 60
const DOCUMENT: RecordKind<DriverLimitsV1> = {
  name: 'driver-limits',
  format: new StoredFormat<DriverLimitsV1>('driver-limits'),
  empty: [],
}

export function driverLimitsOf(channel: string): RecordKind<DriverLimitsV1> {
  return recordOf(DOCUMENT, channel)
}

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

export function addDriverLimitPages(pages: OperatorPages): void {
  const { records } = pages
  const document = driverLimitsOf(pages.channel)
  const page = ({ session }: Asked): DeskPage => {
    const saved = records.read(document)
    const classes = [...new Set([null, ...saved.map(line => line.class), ...classesOf(session)])]
    const lines = classes.slice(0, MOST_CLASSES).map(name => {
      const line = saved.find(candidate => candidate.class === name)
      const printed = LIMIT_NAMES.map(limit => [limit, line?.[limit] ? printHours(line[limit]) : ''])
      return { class: name, ...Object.fromEntries(printed) }
    })
    const facts = { lines, revision: records.revision(document) }
    return { template: 'driver-limits/page', title: "Drivers' time", path: PATH, facts, sessionless: true }
  }
  pages.link('Meeting', PATH, "Drivers' time")
  pages.page(PATH, page)
  pages.form(PATH, {
    from: page,
    async save({ form, edit }): Promise<void> {
      const lines = Array.from({ length: MOST_CLASSES }, (_, line) => ({
        class: form.optional(`class${line}`) || null,
        ...limitsTyped(form, line),
      }))
      const set = lines.filter(line => LIMIT_NAMES.some(name => line[name]))
      await edit(document, "Drivers' time saved", () => set)
    },
  })
}
