/** Lays what was set at the desk under a channel's flags, variables and config file, which win. */

import { existsSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import type { Records } from '../store/records/records.js'
import { outlineFromGeoJson } from '../track/geojson.js'
import type { Outline } from '../track/outline.js'
import { deskFeed } from './desk-feed.js'
import type { ChannelPlan } from './plan.js'
import { isGiven } from './plan.js'
import { DEFAULT_CHANNEL, type DeskSettings, settingsOf } from './settings.js'

export interface SettledPlan extends ChannelPlan {
  /** Why a feed of the desk's is left out on this node. */
  readonly refusals: readonly string[]
}

/** A further channel takes from the default one what is not about its own feed. */
export function deskSettingsOf(records: Records, channel: string = DEFAULT_CHANNEL): DeskSettings {
  const { timezone, classifiedPercent, columns, circuit, allow } = records.read(settingsOf(DEFAULT_CHANNEL))
  // The name has become a meeting's.
  const { event: _, ...own } = records.read(settingsOf(channel))
  return { timezone, classifiedPercent, columns, circuit, allow, ...own }
}

/** The desk asks for the settings every few seconds. A file's id is a digest, so what was read of it stays true. */
const outlines: LRUCache<string, Outline> = new LRUCache({ max: 16 })

function outlineIn(records: Records, file: string): Outline | undefined {
  const bytes = !outlines.has(file) && records.file(file)
  if (bytes) outlines.set(file, outlineFromGeoJson(bytes.toString()))
  return outlines.get(file)
}

/** A node that joins a cluster has the settings before the files that they name. */
export function filesAwaited(records: Records, channel: string): string[] {
  const { circuit, mapping } = deskSettingsOf(records, channel)
  return [circuit, mapping].flatMap(named => (named && !existsSync(records.filePath(named.file)) ? named.file : []))
}

export function withDeskSettings(given: ChannelPlan, records: Records): SettledPlan {
  const { circuit, mapping, feed = [], format, ...plain } = deskSettingsOf(records, given.name)
  const refusals: string[] = []
  const opened = (address: string): string | [] => {
    try {
      return deskFeed(address, given.feedFolder)
    } catch (error) {
      refusals.push(`The feed ${address} is not read. ${(error as Error).message}`)
      return []
    }
  }
  const set = {
    ...plain,
    feed: isGiven(given.feed) ? [] : feed.flatMap(opened),
    format: mapping ? records.filePath(mapping.file) : format,
    circuit: circuit && outlineIn(records, circuit.file),
  }
  const counting = Object.entries(set).filter(
    ([key, value]) => isGiven(value) && !isGiven(given[key as keyof typeof set]),
  )
  return { ...given, ...Object.fromEntries(counting), refusals }
}
