/** A channel's championships: the flag's and the desk's, and what the operator is told about them. */

import { InvalidArgumentError, Option } from 'commander'
import type { Logger } from 'pino'
import { remarksOnAll } from '../../championship/remarks.js'
import { type PastSessions, Scorer } from '../../championship/scorer.js'
import { importsOf, type Series, seriesOf } from '../../championship/series.js'
import { readSeason, type SeasonFile } from '../../feeds/season/season-file.js'
import type { Channel } from '../../live/channel.js'
import { Championships } from '../../meeting/championships.js'
import type { Records } from '../../store/records/records.js'

/** How often the archive is looked at for an import. */
const LOOK_MS = 1000

export interface OpenSeason {
  all(): Series[]
  /** All that the standings depend on and that does not come through the log, for the epoch. */
  shape(): unknown
  /** Tells when the shape has changed, until the function that it gives is called. */
  watch(changed: () => Promise<void>): () => void
  /** For the desk. */
  remarks(): readonly string[]
}

export function seasonFlag(): Option {
  return new Option('--season <file>', "the championship's rules and earlier results, as YAML").argParser(path => {
    try {
      return { ...readSeason(path), path }
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message)
    }
  })
}

export function openSeason(
  file: SeasonFile | undefined,
  channel: Channel,
  logger: Logger,
  archive: PastSessions,
  desk: { readonly records: Records; readonly channel: string },
): OpenSeason {
  const scorer = file && new Scorer(file.season, archive)
  const made = new Championships(desk.records, desk.channel, archive)
  const fixed = scorer ? [seriesOf(scorer)] : []
  const all = (): Series[] => [...fixed, ...made.all()]
  const remarks = (): string[] => [...remarksOnAll(all(), channel.newest.session), ...(file?.doubts ?? [])]
  const shape = (): unknown => [file?.season, made.revision, importsOf(all(), archive)]

  let logged: readonly string[] = []
  let entrants = ''
  const log = (): void => {
    const current = remarks()
    for (const remark of current) if (!logged.includes(remark)) logger.warn(remark)
    logged = current
  }
  const follow = (): void => {
    if (all().length === 0) return
    // Only other names can bring other remarks, and a race that nobody watches need not be scored.
    const { session, changed } = channel.newest
    const { info, rows } = session
    const names = rows.map(row => row.name).sort()
    const now = JSON.stringify([info.id, info.name, info.kind, info.status, changed.archive, names])
    if (now !== entrants) log()
    entrants = now
  }
  follow()
  channel.subscribe(follow)

  const watch = (changed: () => Promise<void>): (() => void) => {
    let seen = JSON.stringify([made.revision, importsOf(all(), archive)])
    const look = async (): Promise<void> => {
      const now = JSON.stringify([made.revision, importsOf(all(), archive)])
      if (now === seen) return
      seen = now
      await changed()
      log()
    }
    const lookSafely = (): void =>
      void look().catch((error: unknown) => logger.error({ err: error }, 'The championships could not be renewed.'))
    const timer = setInterval(lookSafely, LOOK_MS).unref()
    const unsubscribe = desk.records.subscribe(lookSafely)
    return () => {
      clearInterval(timer)
      unsubscribe()
    }
  }
  return { all, remarks, shape, watch }
}
