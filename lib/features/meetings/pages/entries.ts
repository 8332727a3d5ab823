/** The entry list, a table for each race group. */
import { type MeetingPage, type MeetingScene, meetingPage } from './scene.js'

export function entriesPage(scene: MeetingScene): MeetingPage {
  const { entries } = scene.entryList
  const groups = [...new Set(entries.map(({ group }) => group))].map(name => ({
    name,
    cars: entries.filter(({ group }) => group === name),
  }))
  const has = Object.fromEntries(
    (['team', 'make', 'class'] as const).map(field => [field, entries.some(car => car[field])]),
  )
  return meetingPage(scene, 'entries', scene.t('Entry list'), { groups, has })
}
