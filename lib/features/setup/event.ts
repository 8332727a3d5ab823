/** What is usual for a meeting, the table's columns and the map's circuit. */

import { type Form, WrongField } from '../../desk/forms.js'
import type { Asked, OperatorPages } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { measuredJson } from '../../feeds/extent.js'
import { LIMITS } from '../../feeds/limits.js'
import { KINDS, type Kind } from '../../timing/model/reading.js'
import { sportOf } from '../../timing/sports/sports.js'
import { outlineFromGeoJson } from '../../track/geojson.js'
import type { Paperwork } from '../meetings/index.js'
import {
  afterSaving,
  chosenMeeting,
  labelOf,
  nameIn,
  pendingIn,
  percentIn,
  saveDetails,
  zoneIn,
} from '../meetings/index.js'
import { COLUMN_NAMES, readColumnNames } from '../table/index.js'
import type { NodeSetup } from './node.js'
import { ownSettings, refuseFixed, saveSettings, settingsFacts, textOf } from './saving.js'

function columnsIn(form: Form, kind: Kind): string | [] {
  const typed = form.optional(kind)
  try {
    const names = [...new Set(readColumnNames(typed))]
    return names.length > 0 ? `${kind}=${names.join(',')}` : []
  } catch (error) {
    throw new WrongField(kind, `This is not ${(error as Error).message}.`)
  }
}

export function addEventPages(pages: OperatorPages, node: NodeSetup, paperwork: Paperwork): void {
  const { meetings } = paperwork
  const from = (asked: Asked): DeskPage => {
    const { session } = asked
    const meeting = chosenMeeting(meetings, asked)
    const { event = meeting.details?.name, timezone, classifiedPercent, columns } = node.settings()
    const byKind = KINDS.map(kind => ({
      kind,
      chosen:
        columns
          .findLast(setting => setting.startsWith(`${kind}=`))
          ?.split('=')[1]
          ?.replaceAll(',', ', ') ?? '',
      usual: sportOf(session.info).columns(kind).join(', '),
    }))
    const facts = {
      ...settingsFacts(pages, node),
      event,
      meeting: labelOf(meeting),
      timezone,
      classifiedPercent,
      columns,
      byKind,
      circuit: ownSettings(pages).circuit?.name,
      columnNames: COLUMN_NAMES,
      zones: Intl.supportedValuesOf('timeZone'),
    }
    return { template: 'setup/desk/event', title: 'Event', path: '/event', facts, sessionless: true }
  }
  pages.link('Set-up', '/event', 'Event')
  pages.page('/event', from)
  pages.form('/event', {
    from,
    save: async submitted => {
      const { form, typed } = submitted
      for (const setting of ['event', 'timezone', 'classifiedPercent'] as const)
        if (setting in typed) refuseFixed(node, setting)
      const change = {
        ...('timezone' in typed && { timezone: zoneIn(form) }),
        ...('classifiedPercent' in typed && { classifiedPercent: percentIn(form) }),
      }
      const [name, meeting] = [nameIn(form, 'event'), chosenMeeting(meetings, submitted)]
      const earlier = pendingIn(paperwork, meeting, { matters: ['details'] })
      await saveSettings(pages, node, submitted, 'Usual time zone and share of laps saved', () => change)
      if ('event' in typed && name !== meeting.details?.name)
        await saveDetails(meetings, submitted, meeting, { id: meeting.id, ...meeting.details, name })
      const { next, query } = meetings.named(meeting.id)
        ? await afterSaving(paperwork, submitted, meeting.id, { matters: ['details'] }, earlier)
        : {}
      return next ? { next, query } : {}
    },
  })
  pages.form('/event/columns', {
    from,
    save: submitted => {
      refuseFixed(node, 'columns')
      const columns = KINDS.flatMap(kind => columnsIn(submitted.form, kind))
      return saveSettings(pages, node, submitted, 'Columns saved', () => ({
        columns: columns.length > 0 ? columns : undefined,
      }))
    },
  })
  pages.form('/event/circuit', {
    from,
    mostBytes: LIMITS.documentBytes,
    save: async submitted => {
      const { circuit } = submitted.files
      refuseFixed(node, 'circuit')
      if (!circuit) throw new WrongField('circuit', 'Choose a GeoJSON file.')
      const text = textOf(circuit)
      try {
        outlineFromGeoJson(measuredJson(text))
      } catch (error) {
        throw new WrongField('circuit', `${circuit.name} cannot be read as a circuit: ${(error as Error).message}`)
      }
      const file = await pages.records.addFile(Buffer.from(text))
      await saveSettings(pages, node, submitted, 'Outline saved', () => ({ circuit: { file, name: circuit.name } }))
    },
  })
  pages.form('/event/circuit/remove', {
    from,
    save: submitted => saveSettings(pages, node, submitted, 'Outline removed', () => ({ circuit: undefined })),
  })
}
