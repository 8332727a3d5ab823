/** What the forms for a channel's settings share. */

import { HttpError } from '../../base/http-error.js'
import { type Form, WrongField } from '../../desk/forms.js'
import type { OperatorPages, Submitted } from '../../desk/operator-pages.js'
import type { Upload } from '../../desk/uploads.js'
import { textOf as decoded } from '../../feeds/text.js'
import { type DeskSettings, settingsOf } from '../../site/settings.js'
import type { NodeSetup, Settings } from './node.js'

const SETTINGS: readonly (keyof Settings)[] = [
  'event',
  'timezone',
  'classifiedPercent',
  'encoding',
  'columns',
  'circuit',
  'feed',
  'format',
  'kind',
  'allow',
  'token',
]

export function ownSettings({ records, channel }: OperatorPages): DeskSettings {
  return records.read(settingsOf(channel))
}

export function settingsFacts({ records, channel }: OperatorPages, node: NodeSetup): object {
  return { revision: records.revision(settingsOf(channel)), fixed: SETTINGS.filter(name => node.isFixed(name)) }
}

export function refuseFixed(node: NodeSetup, setting: keyof Settings): void {
  if (node.isFixed(setting))
    throw new HttpError(409, `The setting "${setting}" is fixed by a flag, a variable or the config file.`)
}

/** What the readers of settings throw is fit to show, beside its field. */
export function inField<Value>(field: string, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw new WrongField(field, (error as Error).message)
  }
}

export function encodingIn(form: Form): string | undefined {
  const typed = form.optional('encoding')
  return typed ? inField('encoding', () => new TextDecoder(typed).encoding) : undefined
}

export function textOf({ bytes }: Upload): string {
  return decoded(bytes)
}

/** An `undefined` unsets. */
export async function saveSettings(
  { channel }: OperatorPages,
  node: NodeSetup,
  { edit }: Submitted,
  what: string,
  change: (settings: DeskSettings) => DeskSettings,
): Promise<void> {
  await edit(settingsOf(channel), what, settings => ({ ...settings, ...change(settings) }))
  await node.settled()
}
