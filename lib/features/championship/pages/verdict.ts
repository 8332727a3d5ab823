/** Who is champion, or would be, in words. */

import type { Translate } from '../../../delivery/render/words.js'
import type { Championship } from '../scoring/championship.js'
import { sumOf } from '../scoring/points.js'

function printFirst({ drivers, provisional }: Championship, running: boolean, t: Translate): string {
  const first = drivers.filter(({ position }) => position === 1)
  const who = { name: first.map(({ displayName }) => displayName).join(', ') }
  const won = first[0]?.title === 'won'
  if (first.length > 1) {
    if (running && won) return t('If the race ended now, the title would be shared: {name}.', who)
    if (running) return t('If the race ended now, the lead would be shared: {name}.', who)
    return t(won ? 'The title is shared: {name}.' : 'The lead is shared: {name}.', who)
  }
  if (running && won) return t('If the race ended now, {name} would be champion.', who)
  if (running) return t('If the race ended now, {name} would lead the championship.', who)
  if (!won) return t('{name} leads the championship.', who)
  return t(provisional ? '{name} is champion, if the result stands.' : '{name} is champion.', who)
}

/** A headline and what bears it out. `running`: the race on the screen counts, and is not over. */
export function verdictOf(
  championship: Championship,
  running: boolean,
  t: Translate,
): { readonly headline: string; readonly detail: string } | null {
  const { drivers } = championship
  const [leader, second] = drivers
  if (!leader?.points) return null
  const n = sumOf([leader.points, -(second?.points ?? 0)])
  const name = second?.displayName ?? ''
  const margin =
    n > 0
      ? t('{name} is second, {n} point behind.|{name} is second, {n} points behind.', { name, n })
      : t('{name} has as many points, but is second on results.', { name })
  const hopefuls = drivers.filter(({ title }) => title === 'possible').length
  const detail = [
    second?.position === 2 && margin,
    hopefuls > 1 && t('{n} drivers can still win the title.', { n: hopefuls }),
  ]
  return { headline: printFirst(championship, running, t), detail: detail.filter(Boolean).join(' ') }
}
