/** Takes a driver's name off the public pages, and puts it back. The results and the points stay, under a stand-in. */

import { randomInt } from 'node:crypto'
import { randomSecret } from '../../desk/auth/secrets.js'
import { act, sessionNamed } from '../../desk/desk.js'
import type { Submitted } from '../../desk/operator-pages.js'
import type { Deed } from '../../timing/model/action.js'
import type { Meetings } from '../meetings/index.js'
import type { Career } from './careers.js'
import { withPerson } from './edits.js'
import { REGISTER, registerIn, spellingId } from './register.js'

async function renameEntries(
  meetings: Meetings,
  rename: (name: string, meeting: string, number: string) => string,
): Promise<void> {
  for (const { id } of meetings.all()) {
    await meetings.records.change(meetings.entriesOf(id), list => {
      const entries = list.entries.map(car => ({
        ...car,
        drivers: car.drivers.map(name => rename(name, id, car.number)),
      }))
      return JSON.stringify(entries) === JSON.stringify(list.entries) ? list : { ...list, entries }
    })
  }
}

function rule({ desk, visitor }: Submitted, session: string, deed: Deed): Promise<unknown> {
  return act(desk, sessionNamed(desk, session), { ...deed, id: randomSecret(), author: visitor.name, session })
}

/** It can be done again, for sessions since or after a failure halfway. Gives the stand-in's id. */
export async function withhold(submitted: Submitted, meetings: Meetings, career: Career): Promise<string> {
  const { records, channel } = meetings
  const again = registerIn(records, channel).isStandIn(career.id)
  const as = again ? career.name : `Driver ${randomInt(100_000, 1_000_000)}`
  const id = spellingId(as)
  if (!again) {
    await records.change(REGISTER, entered =>
      withPerson(withPerson(entered, id, { name: as, standsFor: career.id }), career.id, {
        name: career.name,
        sameAs: id,
      }),
    )
  }
  for (const { summary, line, drive } of career.outings)
    if (drive.name !== as)
      await rule(submitted, summary.info.id, { type: 'withhold', car: line.key, name: drive.name, as })
  const register = registerIn(records, channel)
  await renameEntries(meetings, (name, meeting, number) =>
    register.idOf(name, { meeting, number }) === id ? as : name,
  )
  return id
}

/** Gives the driver's own id. */
export async function restore(
  submitted: Submitted,
  meetings: Meetings,
  { id, name: as, outings }: Career,
): Promise<string> {
  const { records, channel } = meetings
  const register = registerIn(records, channel)
  const own = register.person(register.person(id).standsFor ?? id)
  for (const session of new Set(outings.map(({ summary }) => summary.info.id)))
    for (const { action, undone } of sessionNamed(submitted.desk, session).corrections)
      if (action.type === 'withhold' && action.as === as && !undone)
        await rule(submitted, session, { type: 'undo', correction: action.id })
  await renameEntries(meetings, name => (name === as ? (own.name ?? name) : name))
  await records.change(REGISTER, entered =>
    withPerson(withPerson(entered, own.id, { sameAs: undefined }), id, { standsFor: undefined, sameAs: own.id }),
  )
  return own.id
}
