/** A form that takes a spreadsheet, pasted into its field `text` or chosen as its `file`. */

import { Fault } from '../../../base/fault.js'
import { WrongField } from '../../../desk/forms.js'
import type { Submitted } from '../../../desk/operator-pages.js'
import { textOf } from '../../../feeds/text.js'

const WORKBOOK = /\.(xlsx?|ods|numbers|pdf|docx?)$/i

/** A file wins over the field, which holds what was there before. */
export function sheetIn<Read>({ form, files: { file }, typed }: Submitted, read: (text: string) => Read): Read {
  const field = file ? 'file' : 'text'
  if (!file && typed.text === undefined) throw new WrongField(field, 'Send the spreadsheet as "text" or as "file".')
  const text = file ? textOf(file.bytes) : form.verbatim('text').replace(/^\ufeff/, '')
  if (file && text.trim() === '') throw new WrongField(field, `${file.name} is empty.`)
  if (file && (WORKBOOK.test(file.name) || /[\ufffd\0]/.test(text)))
    throw new WrongField(
      field,
      `${file.name} is not UTF-8 text. Save it as "CSV UTF-8", or copy its cells and paste them.`,
    )
  try {
    return read(text)
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    throw new WrongField(field, error.line ? `Line ${error.line}: ${error.message}` : error.message)
  }
}
