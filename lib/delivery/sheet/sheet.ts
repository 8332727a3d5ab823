/** A printed sheet, as plain data. Every text in it is already in the sheet's language. */
import { LANGUAGES } from '../render/words.js'

export type Cell =
  | string
  | {
      readonly text: string
      readonly bold?: boolean
      readonly struck?: boolean
      readonly shaded?: boolean
      /** A second, smaller line. */
      readonly under?: string
    }

export interface Column {
  readonly heading: string
  /** Words are set left and wrap. Without this a column holds figures, set right and kept whole. */
  readonly words?: boolean
  readonly centred?: boolean
}

/** Rows under a band of their own, which is repeated where they run on to another page. */
export interface Group {
  readonly heading?: string
  /** At the band's right. */
  readonly aside?: string
  readonly rows: readonly (readonly Cell[])[]
}

export interface Table {
  readonly type: 'table'
  readonly heading?: string
  readonly columns: readonly Column[]
  readonly groups: readonly Group[]
  /** Ruled into columns of one width, after the first. */
  readonly even?: boolean
}

export interface Notes {
  readonly type: 'notes'
  readonly lines: readonly string[]
}

/** Places on a grid, two abreast and staggered. */
export interface Slots {
  readonly type: 'slots'
  readonly slots: readonly { place: string; number: string; name: string; under: string; time: string }[]
}

export type Block = Table | Notes | Slots

export interface Sheet {
  /** One of `SHEET_LANGUAGES`. */
  readonly language: string
  readonly club?: string
  /** PNG or JPEG. Any other is left out. */
  readonly logo?: Uint8Array
  readonly event: string
  /** Such as the track and the date. */
  readonly about: string
  readonly title: string
  /** Such as "Provisional result". */
  readonly status: string
  readonly issue?: number
  readonly issuedAt: number
  readonly utcOffsetMinutes: number | null
  readonly landscape?: boolean
  readonly blocks: readonly Block[]
  /** Who signs it. */
  readonly signatures: readonly string[]
  /** Stamped on every page, in red. */
  readonly stamp?: string
}

/** Those whose script the font has. */
export const SHEET_LANGUAGES: readonly string[] = LANGUAGES.filter(language =>
  ['Latn', 'Grek', 'Cyrl'].includes(new Intl.Locale(language).maximize().script ?? ''),
)

export function sheetLanguage(asked: string | undefined): string {
  return asked && SHEET_LANGUAGES.includes(asked) ? asked : 'en'
}
