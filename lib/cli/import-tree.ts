/** Puts every recording of a tree into the archive, each in its meeting. */

import { basename } from 'node:path'
import { linesOf, type SummaryFiles } from '../features/history/index.js'
import { importedInto, labelOf, namedMeeting, type Paperwork } from '../features/meetings/index.js'
import { chooseFormat } from '../feeds/formats.js'
import { type Shelf, shelvesIn } from '../feeds/recordings/tree.js'
import type { Overrides } from '../live/stamp.js'
import type { Archive } from '../store/archive/archive.js'
import { sessionDate } from '../timing/model/track-time.js'
import { asPast } from '../timing/rules/classify.js'
import { sessionEnds } from './fold-recording.js'
import { Progress } from './terminal/progress.js'

export interface ImportWishes extends Overrides {
  readonly format?: string
  readonly encoding?: string
  readonly meeting?: string
  readonly event?: string
  readonly track?: string
  readonly date?: string
}

export interface Store {
  readonly archive: Archive
  readonly paperwork: Paperwork
  readonly summaries: SummaryFiles
}

const OUTCOMES = {
  added: 'imported',
  replaced: 'replaced, with its rulings kept',
  held: "is closed: take the timekeeper's changes on its Control page at the desk",
  known: 'already in the archive',
}

/** `14-road-america` is `Road America`. One that is only a number or a date names nothing. */
function nameOfFolder(folder: string): string | undefined {
  const name = basename(folder).replace(/^[\d._ -]*(?:[._ -]|$)/, '')
  const words = name.split(name.includes(' ') ? /[ _]+/ : /[_-]+/)
  return words.map(word => word.replace(/^./u, first => first.toUpperCase())).join(' ') || undefined
}

/** What the sessions of one folder have in common. */
class ShelfImport {
  readonly #store: Store
  readonly #wishes: ImportWishes
  readonly #name: string | undefined
  readonly #isOneMeeting: boolean
  readonly #sessionNames: (string | null)[] = []
  #meeting: string | undefined

  constructor(store: Store, wishes: ImportWishes, { folder, single }: Shelf, root: string) {
    this.#store = store
    this.#wishes = wishes
    this.#name = folder === root ? undefined : nameOfFolder(folder)
    this.#isOneMeeting = single || folder !== root || wishes.meeting === 'new'
    this.#meeting = wishes.meeting
  }

  async take(recording: string, beforePrinting: () => void): Promise<void> {
    const { archive, paperwork, summaries } = this.#store
    const { meetings } = paperwork
    const [wishes, names] = [this.#wishes, this.#sessionNames]
    const asked = wishes.meeting && wishes.meeting !== 'new' ? namedMeeting(meetings, wishes.meeting) : undefined
    const date = wishes.date ?? asked?.days?.from
    const timezone = wishes.timezone ?? meetings.zoneOf(asked)
    const taken = names.length
    let fileDated = true
    const undated = (): void => {
      fileDated = false
    }
    for await (const { session: read } of sessionEnds(recording, { ...wishes, timezone, date, undated })) {
      if (read.rows.length === 0) continue
      const { name } = read.info
      const [dated, event] = [fileDated || !!date, wishes.event ?? (read.info.event || asked ? undefined : this.#name)]
      const filed = importedInto(paperwork, read, { ...wishes, meeting: this.#meeting, event, dated })
      const { id, outcome } = await archive.add(filed.session, names.filter(earlier => earlier === name).length)
      const cover = archive.cover(id)
      names.push(name)
      // The sessions of one file stay together, where no day says otherwise.
      if (!asked && (this.#isOneMeeting || !dated) && !cover?.info.hidden)
        this.#meeting = cover?.info.meeting ?? this.#meeting
      beforePrinting()
      process.stdout.write(`${id}  ${OUTCOMES[outcome]}\n`)
      if (outcome !== 'added' || !cover) continue

      await summaries.keep(cover, linesOf(asPast(filed.session)))
      const guessed = 'only since the file was saved then: it names no date'
      const source = fileDated ? 'as the file says' : date ? 'as you said' : guessed
      const where = filed.meeting.days ? `joins the meeting ${labelOf(filed.meeting)}` : 'is in a new meeting'
      process.stderr.write(`${id} is dated ${sessionDate(read.info)}, ${source}. It ${where} (${filed.meeting.id}).\n`)
    }
    if (names.length === taken) throw new Error(`${recording} holds no classification, so nothing was imported.`)
  }
}

/** It goes on past a recording that cannot be read, and fails only where none can. */
export async function importTree(root: string, wishes: ImportWishes, store: Store): Promise<void> {
  const shelves = await shelvesIn(root, await chooseFormat(wishes.format))
  const total = shelves.reduce((sum, { recordings }) => sum + recordings.length, 0)
  const progress = new Progress(total)
  const failures: string[] = []
  for (const shelf of shelves) {
    const importing = new ShelfImport(store, wishes, shelf, root)
    for (const recording of shelf.recordings) {
      progress.next()
      await importing.take(recording, () => progress.clear()).catch((error: Error) => failures.push(error.message))
    }
  }
  progress.clear()
  const listed = total === 1 ? failures : [`${failures.length} of ${total} could not be read:`, ...failures]
  if (failures.length === total) throw new Error(listed.join('\n'))
  if (failures.length > 0) process.stderr.write(`${listed.join('\n')}\n`)
}
