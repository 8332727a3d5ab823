/** `/api/v1/alerts`, which alerts.js asks for. It brings the script's few words too, so that no page carries them. */
import { printTimeOfDay } from '../../delivery/render/printing.js'
import type { Document } from '../../delivery/render/view.js'
import { type ClassLimits, LIMIT_PARAMETERS } from '../strategy/index.js'
import { watchedIn } from './watch.js'

export function alertsDocument(limitsOf: (meeting: string | null) => ClassLimits): Document {
  return {
    path: '/api/v1/alerts',
    topics: ['banner', 'table', 'messages'],
    parameters: LIMIT_PARAMETERS,
    data(scene): object {
      const { session, version, t } = scene
      const words = {
        title: t('Alerts'),
        show: t('Show alerts'),
        sound: t('Sound'),
        vibrate: t('Vibration'),
        notify: t('Browser notification'),
        hint: t('Star a car to hear of its stops, places, penalties and limits. A change of flag is always told.'),
        close: t('Close'),
      }
      return {
        version,
        time: printTimeOfDay(version, session.info),
        session: { id: session.info.id },
        words,
        watched: watchedIn(scene, limitsOf(session.info.meeting)),
      }
    },
  }
}
