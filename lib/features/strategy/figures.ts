/** How the strategy page writes its figures. */

import { printTenths } from '../../delivery/render/printing.js'
import type { Translate } from '../../delivery/render/words.js'
import type { Stop } from '../../timing/analysis/stops.js'

export function printTrend(ms: number | null | undefined, t: Translate): string {
  if (ms === null || ms === undefined) return ''
  const seconds = (Math.abs(ms) / 1000).toFixed(2)
  return t('{change} a lap', { change: `${seconds === '0.00' ? '±' : ms < 0 ? '−' : '+'}${seconds}` })
}

export function printLoss(stop: Pick<Stop, 'lossMs' | 'inferred'> | null | undefined): string {
  return stop?.lossMs ? `${stop.inferred ? '~' : '+'}${printTenths(stop.lossMs)}` : ''
}
