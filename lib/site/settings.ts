/** The node's settings that can be made at the desk. */

import { StoredFormat } from '../base/stored-format.js'
import type { RecordKind } from '../store/records/kind.js'
import { recordOf } from '../store/records/kind.js'
import type { ChannelsV1, SettingsV1 } from './stored/v1.js'

export type DeskSettings = SettingsV1

export const DEFAULT_CHANNEL = 'default'
export const CHANNEL_NAME = /^[a-z0-9][a-z0-9_-]{0,39}$/i
export const CHANNELS: RecordKind<ChannelsV1> = {
  name: 'channels',
  format: new StoredFormat('channels'),
  empty: [],
  lists: { '': (name: string) => name },
}

const SETTINGS: RecordKind<DeskSettings> = { name: 'settings', format: new StoredFormat('settings'), empty: {} }

export function settingsOf(channel: string): RecordKind<DeskSettings> {
  return recordOf(SETTINGS, channel)
}
