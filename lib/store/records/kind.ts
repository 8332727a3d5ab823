import type { StoredFormat } from '../../base/stored-format.js'

/** Something small that the operator sets and that belongs to no one session, such as a timetable. */
export interface RecordKind<Content> {
  /** Lower-case letters, digits, hyphens and dots. */
  readonly name: string
  /** Its content is plain JSON: an object or a list. */
  readonly format: StoredFormat<Content>
  /** What it reads as until it is first written. */
  readonly empty: Content
  /**
   * Two edits that did not see each other both count, unless they wrote the same part. A part is a field, or an item
   * of one of these lists: each is named by its field, or by `''` if it is the content itself, and gives an item's key.
   */
  readonly lists?: Readonly<Record<string, (item: never) => string>>
}

/** For a kind of which each channel, meeting or session has a record of its own. */
export function recordOf<Content>(kind: RecordKind<Content>, ...owners: string[]): RecordKind<Content> {
  return { ...kind, name: [kind.name, ...owners].join('.').toLowerCase() }
}

/** The edit was made on a revision that someone has since replaced. */
export class StaleRevision extends Error {
  constructor(
    message = 'Someone else has changed this since you opened it, so nothing was saved. Check it, and save again.',
  ) {
    super(message)
  }
}

/** The disk or Redis did not take it. The message is fit for the operator. */
export class NotStored extends Error {}
