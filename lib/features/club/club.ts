/** The club that runs the meeting. It is the same on every channel. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { ClubV1, ImageV1, SponsorV1 } from './stored/v1.js'

export type Club = ClubV1
export type Image = ImageV1
export type Sponsor = SponsorV1

export const CLUB: RecordKind<Club> = {
  name: 'club',
  format: new StoredFormat('club'),
  empty: { sponsors: [] },
  lists: { sponsors: ({ name }: Sponsor) => name },
}

/** What heads a printed sheet. */
export interface Letterhead {
  readonly name: string | null
  readonly colour: string | null
  readonly logo: (Image & { readonly bytes: Buffer }) | null
}

export function clubOf(records: Records): Letterhead {
  const { name = null, colour = null, logo } = records.read(CLUB)
  const bytes = logo && records.file(logo.file)
  return { name, colour, logo: logo && bytes ? { ...logo, bytes } : null }
}

export function imagesOf({ logo, sponsors }: Club): Image[] {
  return [logo, ...sponsors.map(sponsor => sponsor.logo)].filter(image => image !== undefined)
}
