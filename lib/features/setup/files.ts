/** Files in and out: a recording or a result file for the archive, the backup and the static export. */

import { HttpError } from '../../base/http-error.js'
import { LANGUAGES, languageName } from '../../delivery/render/words.js'
import { printBytes } from '../../desk/fields.js'
import { WrongField } from '../../desk/forms.js'
import type { Asked, OperatorPages } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { KINDS } from '../../timing/model/reading.js'
import { trackDate } from '../../timing/model/track-time.js'
import type { Meetings } from '../meetings/index.js'
import { dayTyped, meetingChoices, nameIn } from '../meetings/index.js'
import type { NodeSetup } from './node.js'
import { encodingIn, ownSettings } from './saving.js'

const MOST_BYTES = 64 * 1024 * 1024

function zipName(what: string, { session }: Asked): string {
  return `livetiming-${what}-${trackDate(Date.now(), session.info.utcOffsetMinutes)}.zip`
}

export function addFilePages(pages: OperatorPages, { commands }: NodeSetup, meetings: Meetings): void {
  const pageWith = (more: object): DeskPage => {
    const languages = LANGUAGES.map(code => [code, languageName(code)])
    const facts = {
      limit: printBytes(MOST_BYTES),
      mapping: ownSettings(pages).mapping?.name,
      languages,
      meetings: meetingChoices(meetings),
      ...more,
    }
    return { template: 'setup/desk/files', title: 'Files', path: '/files', facts, sessionless: true }
  }
  const from = (): DeskPage => pageWith({})
  pages.link('Set-up', '/files', 'Files')
  pages.page('/files', from)
  pages.form('/files/import', {
    from,
    mostBytes: MOST_BYTES,
    save: async ({ form, files: { file, ...beside } }) => {
      if (!file) throw new WrongField('file', 'Choose a recording or a result file.')
      const { mapping } = ownSettings(pages)
      const kind = form.has('kind') ? form.choice('kind', KINDS) : undefined
      const format = mapping && form.yes('mapped') ? pages.records.filePath(mapping.file) : undefined
      const companions = Object.values(beside).flatMap(upload => upload ?? [])
      const filing = {
        meeting: form.optional('meeting') || undefined,
        date: dayTyped(form, 'date'),
        event: nameIn(form, 'event'),
        track: nameIn(form, 'circuit'),
      }
      return {
        page: pageWith({
          imported: await commands.importFile(file, companions, {
            kind,
            format,
            encoding: encodingIn(form),
            ...filing,
          }),
        }),
      }
    },
  })
  pages.download('/files/backup', async asked => {
    const body = await commands.backUp(asked.context.query.recordings !== undefined)
    return { name: zipName('backup', asked), type: 'application/zip', body }
  })
  pages.download('/files/export', async asked => {
    const { archive, channel } = pages.desk
    const { info, rows } = channel.newest.session
    if (archive.list().length === 0 && (rows.length === 0 || (info.status === 'live' && !channel.newest.silentSince)))
      throw new HttpError(409, 'No session has finished yet, so there is nothing to export.')
    const body = await commands.exportSite(LANGUAGES.find(code => code === asked.context.query.lang))
    return { name: zipName('site', asked), type: 'application/zip', body }
  })
}
