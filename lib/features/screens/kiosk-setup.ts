/** `/kiosk/setup`: the form that builds a kiosk's URL. */

import { renderPage } from '../../delivery/render/page.js'
import type { Query } from '../../delivery/render/query.js'
import type { Rendition } from '../../delivery/render/rendition.js'
import type { Site } from '../../delivery/render/view.js'
import { wordsIn } from '../../delivery/render/words.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Session } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { COLUMN_NAMES } from '../table/index.js'

export const KIOSK_SETUP_PATH = '/kiosk/setup'

/** Longer than the table's headings, and also for columns that this session lacks. */
const COLUMN_LABELS: Readonly<Record<string, string>> = {
  position: 'position',
  number: 'number',
  name: 'name',
  short_name: 'short name',
  state: 'state',
  remark: 'remark',
  drivers: 'drivers',
  team: 'team',
  make: 'make',
  class: 'class',
  class_position: 'class position',
  class_gap: 'class gap',
  gained: 'gained',
  grid: 'grid',
  laps: 'laps',
  total_time: 'total time',
  gap: 'gap',
  interval: 'interval',
  sectors: 'sectors',
  last_lap: 'last lap',
  best_lap: 'best lap',
  ideal_lap: 'ideal lap',
  parts: 'parts',
  speeds: 'speeds',
  tyre: 'tyre',
  stops: 'stops',
  stint: 'stint',
  run_time: 'run time',
  penalty: 'penalty',
  splits: 'splits',
}

/** A sport without laps is offered only its own columns. */
function offered({ info }: Session): readonly string[] {
  const { hasLaps, columns } = sportOf(info)
  return (hasLaps ? COLUMN_NAMES : columns(info.kind)).filter(name => name in COLUMN_LABELS)
}

export function kioskSetupPage(site: Site, session: Session, query: Query, page: Query): Rendition {
  const t = wordsIn(query.lang)
  const { hasLaps } = sportOf(session.info)
  const context = {
    title: t(hasLaps ? 'Set up a pit-wall screen' : 'Set up a scoreboard'),
    hasLaps,
    classes: classesOf(session),
    columns: offered(session).map(name => ({ name, label: t(COLUMN_LABELS[name] as string) })),
  }
  const path = site.base + KIOSK_SETUP_PATH
  return renderPage({ site, path, template: 'screens/kiosk-setup', query, page, context, onShow: session.info })
}
