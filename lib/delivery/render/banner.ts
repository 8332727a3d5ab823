/** The head of every live page: the session, the flag, the clock, and whether the feed is silent. Topic `banner`. */
import { clockAt } from '../../timing/model/clock.js'
import { printClock } from '../../timing/model/duration.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { inLanguage, memo } from './memo.js'
import type { Part } from './parts.js'
import { FLAG_NAMES, isOver, printTimeOfDay, STATUS_NAMES, sessionTitle } from './printing.js'
import { digest } from './rendition.js'
import { render } from './templates.js'
import type { Scene } from './view.js'
import type { Translate } from './words.js'

export function printProgress({ lap, laps, part }: SessionInfo, t: Translate): string {
  if (part) return t('Q{n}', { n: part })
  if (!lap) return laps ? t('{laps} laps', { laps }) : ''
  return laps ? t('Lap {lap}/{laps}', { lap, laps }) : t('Lap {lap}', { lap })
}

/** The flag while there is one, and what the result is worth once it is over. */
export function printFlag(info: SessionInfo, t: Translate): string {
  if (info.unfinished) return t('Unfinished')
  return t(info.flag && !isOver(info) ? FLAG_NAMES[info.flag] : STATUS_NAMES[info.status])
}

interface ShownClock {
  readonly label: string
  readonly ms: number
  readonly text: string
  readonly at: number
  readonly runs: number
}

function clockOf({ session: { clock, info }, version, t }: Scene): ShownClock | null {
  if (!clock) return null
  // A race over a distance ends with its last lap, whatever its time limit.
  const down = clock.remainingMs !== null && !(info.laps && clock.elapsedMs !== null)
  const field = down ? 'remainingMs' : 'elapsedMs'
  const ms = clock[field]
  if (ms === null) return null
  const text = printClock(clockAt(clock, clock.running ? Math.max(version, clock.at) : clock.at)[field] ?? ms)
  return { label: t(down ? 'To go' : 'Elapsed'), ms, text, at: clock.at, runs: clock.running ? (down ? -1 : 1) : 0 }
}

function untimedBanner({ session, silentSince, t }: Scene, clock: ShownClock | null): string {
  const { info } = session
  return render('banner', {
    // All that the page around the parts depends on: its title, its menu and its layout.
    frame: digest(
      JSON.stringify([info.sport, info.kind, info.name, info.event, info.track, session.rows.length > 0]),
    ).slice(0, 6),
    t,
    info,
    title: session.rows.length > 0 || info.name ? sessionTitle(info, t) : t('Live timing'),
    place: [...new Set([info.event, info.track])].filter(name => name && name !== info.name).join(' · '),
    flag: printFlag(info, t),
    progress: printProgress(info, t),
    clock,
    silentSince: silentSince !== null && printTimeOfDay(silentSince, info),
  })
}

export function bannerPart(scene: Scene): Part {
  const { session, silentSince, version } = scene
  const sources = [session.info, session.clock, session.rows.length > 0, silentSince]
  const shared = inLanguage(scene)
  // Every subject of a step has the same, and there are hundreds.
  return memo(shared, 'banner at', [version, ...sources], () => {
    const clock = clockOf(scene)
    const lean = memo(shared, 'banner', sources, () => untimedBanner(scene, clock))
    const html = clock ? lean.replace(/<b id="clock"[^>]*>/, `$&${clock.text}`) : lean
    return { id: 'banner', html, lean, ticks: true }
  })
}
