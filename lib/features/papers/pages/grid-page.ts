/** A grid as it was issued, as a page. */

import type { PageContext } from '../../../delivery/render/page.js'
import { sessionTitle } from '../../../delivery/render/printing.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { SessionInfo } from '../../../timing/model/snapshot.js'
import type { Grid } from '../grid.js'
import type { IssueLine } from './list.js'
import { gridBasis, gridPenaltyLines, gridSlots } from './wording.js'

/** `result` leads to the session that it was made from. */
export function gridPage(
  grid: Grid,
  line: IssueLine,
  info: SessionInfo,
  t: Translate,
  result: string,
): { template: string; context: PageContext } {
  const basis = gridBasis(grid.rules, sessionTitle(info, t), t)
  const context = {
    title: line.title,
    line,
    basis,
    result,
    slots: gridSlots(grid),
    decisions: gridPenaltyLines(grid, t),
  }
  return { template: 'papers/grid', context }
}
