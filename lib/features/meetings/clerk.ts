/** Gives each session its meeting as it opens, and keeps it up with that meeting's paperwork until it is over. */

import type { Clerk } from '../../live/clerk.js'
import { termsOfUnfiled } from '../../store/archive/unfiled.js'
import { overlayOf } from '../../timing/corrections/overlay.js'
import type { Filing } from '../../timing/model/action.js'
import type { Session } from '../../timing/model/snapshot.js'
import { trackDate } from '../../timing/model/track-time.js'
import { hasEnded } from '../../timing/rules/ended.js'
import type { Paperwork, TermsAt } from './filing.js'
import { filingOf } from './filing.js'
import { meetingAt } from './proposal.js'

const MINUTE_MS = 60_000

export class MeetingClerk implements Clerk {
  readonly #paperwork: Paperwork
  #zone: { readonly minute: number; readonly name: string | undefined } | undefined

  readonly #circuitTerms: TermsAt

  constructor(paperwork: Paperwork, circuitTerms: TermsAt = () => undefined) {
    this.#circuitTerms = circuitTerms
    this.#paperwork = paperwork
  }

  /** A record has changed. */
  forget(): void {
    this.#zone = undefined
  }

  zoneAt(at: number): string | undefined {
    const minute = Math.floor(at / MINUTE_MS)
    if (this.#zone?.minute !== minute) this.#zone = { minute, name: this.#paperwork.meetings.zoneAt(at) }
    return this.#zone.name
  }

  filing(session: Session, before: Session | undefined, at: number): Filing | null {
    const { meeting, startedAt } = session.info
    if (before && hasEnded(before, at)) {
      // Only one that ended under a release without meetings has none.
      return meeting ? null : { cars: [], terms: termsOfUnfiled(session, this.#proposed(session, startedAt)) }
    }
    // A timekeeper may load a session days before it runs.
    const settled = overlayOf(session.corrections).filed.meeting ?? (before?.info.status !== 'waiting' && meeting)
    return filingOf(this.#paperwork, session, settled || this.#proposed(session, at), this.#circuitTerms)
  }

  #proposed({ info }: Session, at: number): string {
    const { meetings } = this.#paperwork
    const others = meetings.sessions().filter(({ id }) => id !== info.id)
    const known = meetingAt(meetings.all(others), at, meetings.today(at))
    return known?.id ?? meetings.newId(trackDate(at, info.utcOffsetMinutes), others)
  }
}
