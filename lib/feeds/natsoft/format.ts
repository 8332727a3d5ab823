/** Natsoft's live XML: a set-up document, a full leaderboard, and then only what changes. */

import { createHash } from 'node:crypto'
import { Fault } from '../../base/fault.js'
import type { CarReading, MessageReading, Reading } from '../../timing/model/reading.js'
import { trackDate, trackTime } from '../../timing/model/track-time.js'
import { LIMITS } from '../limits.js'
import type { Format, Reader, ReaderOptions, Sink } from '../reader.js'
import type { Document, Element } from '../xml/element.js'
import { Marks } from '../xml/marks.js'
import { recognise } from '../xml/recognise.js'
import { XmlStream } from '../xml/stream.js'
import { afterClock, afterLeaderboard, afterSetUp, afterStatus, type Board } from './board.js'
import { numberOf, textOf, withoutUnknowns } from './entry.js'

export const NATSOFT_ROOTS = ['New', 'L', 'S', 'C', 'G', 'H', 'A', 'F']
/** Single letters name elements at every depth, but only a root begins with the time. */
const MARKS = new Marks({ names: NATSOFT_ROOTS, followedBy: String.raw`\s{1,8}T=["']\d{9}` })
const STEPS = new Map([
  ['L', afterLeaderboard],
  ['S', afterStatus],
  ['C', afterClock],
])
const DAY_MS = 86_400_000

function carsOf({ places }: Board): CarReading[] | undefined {
  const last = Number.MAX_SAFE_INTEGER
  return (
    places && [...places.values()].map(({ car }) => car).sort((a, b) => (a.position ?? last) - (b.position ?? last))
  )
}

class Meeting {
  readonly #sink: Sink
  #board: Board | undefined
  #lastMessage: string | undefined

  constructor(sink: Sink) {
    this.#sink = sink
  }

  read(root: Element): void {
    // The track's wall clock, written as if it were UTC.
    const wall = numberOf(root, 'T', 'time', 'the document')
    const before = this.#board
    let board = root.name === 'New' ? afterSetUp(before, root) : before
    if (!board && root.name === 'L') {
      throw new Fault(
        'a leaderboard has come before the <New> that names its cars. Connect again to get one.',
        root.line,
      )
    }
    const parts = root.name === 'New' ? root.children : [root]
    for (const part of parts) board = board && (STEPS.get(part.name)?.(board, part) ?? board)
    const control = parts.find(part => part.name === 'G')
    const messages = control && this.#messagesOf(control, wall)
    this.#board = board
    this.#sink.heard(wall ? { timeOfDayMs: wall % DAY_MS, date: trackDate(wall, null) } : undefined)
    if (board && board !== before) this.#publish(board, before, messages)
    else if (messages) this.#sink.reading({ messages })
  }

  #publish(board: Board, before: Board | undefined, messages: MessageReading[] | undefined): void {
    const { session, clock } = board
    const running = session.phase !== 'waiting' && session.flag !== 'red' && session.flag !== 'chequered'
    // A new session waits for its first leaderboard, so that a feed joined in mid-race never empties the table.
    if (!board.places) {
      if (messages) this.#sink.reading({ messages })
      return
    }
    const fresh = clock !== before?.clock || !before?.places || session.flag !== before.session.flag
    const reading: Reading = {
      session,
      cars: carsOf(board),
      clock: clock && fresh ? { ...clock, running } : undefined,
      messages,
    }
    this.#sink.reading(withoutUnknowns(reading))
  }

  /** `G` holds what race control is showing now, and is sent again while that stays the same. */
  #messagesOf(control: Element, wall: number | undefined): MessageReading[] | undefined {
    const text = textOf(control, 'R', LIMITS.messageLength)
    const repeated = text === this.#lastMessage
    this.#lastMessage = text
    if (text === undefined || repeated) return undefined
    const id = createHash('sha1').update(`${wall} ${text}`).digest('hex').slice(0, 12)
    return [wall ? { id, text, time: trackTime(wall, null) } : { id, text }]
  }
}

/** `strangeRoot` says what is wrong with a document that is not Natsoft's. */
export function natsoftFormat(strangeRoot: (root: Element) => Fault): Format {
  return {
    name: 'natsoft',
    recognises: head => recognise(MARKS, head),
    open(sink: Sink, options?: ReaderOptions): Reader {
      const meeting = new Meeting(sink)
      const read = ({ root }: Document): void => {
        // Natsoft has further kinds of one-letter document, which bear on nothing shown here.
        if (root.name !== 'New' && !/^[A-Z]$/.test(root.name)) throw strangeRoot(root)
        meeting.read(root)
      }
      return new XmlStream(MARKS, sink, read, options?.encoding)
    },
  }
}
