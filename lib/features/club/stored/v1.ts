/** The club that runs the meeting, format 1. */

export interface ImageV1 {
  /** The id of one of the meeting's files. */
  readonly file: string
  readonly type: 'image/png' | 'image/jpeg'
  readonly width: number
  readonly height: number
}

export interface SponsorV1 {
  readonly name: string
  readonly url?: string
  readonly logo?: ImageV1
}

export interface ClubV1 {
  readonly name?: string
  /** `#rrggbb` */
  readonly colour?: string
  readonly logo?: ImageV1
  /** Where the public finds the default channel, without a closing slash. */
  readonly address?: string
  readonly sponsors: readonly SponsorV1[]
}
