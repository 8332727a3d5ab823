/** What a node and each of its channels were started with. */

import { join } from 'node:path'
import { nameOnDisk } from '../base/windows.js'
import type { Access } from '../delivery/http/callers.js'
import type { NoticeForm } from '../delivery/http/channel-site.js'
import type { Kind } from '../timing/model/reading.js'
import type { Outline } from '../track/outline.js'
import { CHANNEL_NAME, DEFAULT_CHANNEL } from './settings.js'

export interface CrowdSettings {
  readonly notices: NoticeForm
  readonly warm: readonly URL[]
  readonly maxStreams: number
  /** In seconds. */
  readonly drain: number
}

/** A feature with a flag of its own adds it here, by `declare module`. */
export interface ChannelSettings {
  readonly circuit?: Outline
  /** In milliseconds. */
  readonly pitLoss?: number
  readonly feed: readonly string[]
  readonly token?: string
  readonly format?: string
  readonly encoding?: string
  readonly kind?: Kind
  readonly allow: readonly string[]
  readonly poll: number
  readonly silence: number
  readonly event?: string
  readonly timezone?: string
  readonly classifiedPercent?: number
  readonly qualifying?: readonly number[]
  readonly columns: readonly string[]
  /** In megabytes. */
  readonly recordLimit: number
  readonly archiveLimit: number
}

export interface NodeSettings extends ChannelSettings, CrowdSettings, Access {
  readonly port: number
  readonly host: string
  readonly data: string
  readonly accounts?: string
  readonly feedFolder?: string
  readonly config?: readonly string[]
  readonly logLevel: string
  readonly redis?: string
  readonly role: 'feed' | 'viewers' | 'both'
  readonly amqp?: string
  readonly channels?: { readonly path: string; readonly sections: unknown }
}

export interface ChannelPlan extends NodeSettings {
  /** `default` for the channel at `/`. */
  readonly name: string
  readonly base: string
  readonly folder: string
}

/** A further channel takes every other setting from the default one. */
const NOT_INHERITED = {
  feed: [],
  token: undefined,
  format: undefined,
  encoding: undefined,
  kind: undefined,
  season: undefined,
}

export function channelFolder(data: string, name: string = DEFAULT_CHANNEL): string {
  if (!CHANNEL_NAME.test(name)) throw new Error(`"${name}" cannot name a channel. Use letters, digits and hyphens.`)
  return name === DEFAULT_CHANNEL ? data : join(data, 'channels', nameOnDisk(name.toLowerCase()))
}

/** Each setting that the desk offers is empty unless a flag, a variable or the config file gives it. */
export function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined
}

export function furtherPlan(settings: NodeSettings, name: string): ChannelPlan {
  return { ...settings, ...NOT_INHERITED, name, base: `/channels/${name}`, folder: channelFolder(settings.data, name) }
}
