/** `/kiosk/setup`: the form that builds a kiosk's URL. */
import type { Session } from '../../timing/snapshot.js'
import { COLUMN_NAMES } from '../columns.js'
import { classesOf } from '../layout.js'
import { renderPage } from '../page.js'
import type { Query } from '../query.js'
import type { Rendition } from '../rendition.js'
import type { Site } from '../view.js'
import { wordsIn } from '../words.js'

export const KIOSK_SETUP_PATH = '/kiosk/setup'

export function kioskSetupPage(site: Site, session: Session, query: Query, page: Query): Rendition {
  const columns = COLUMN_NAMES.map(name => ({ name, label: name.replace('_', ' ') }))
  const context = { title: wordsIn(query.lang)('Set up a pit-wall screen'), classes: classesOf(session), columns }
  return renderPage({ site, path: site.base + KIOSK_SETUP_PATH, template: 'screens/kiosk-setup', query, page, context })
}
