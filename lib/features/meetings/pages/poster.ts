/** A sheet for the paddock, with the live page's address as a QR code. */
import { encode } from 'uqr'
import { type MeetingPage, type MeetingScene, meetingPage } from './scene.js'

/** The margin that a reader needs, in modules. */
const QUIET_ZONE = 4

export function posterPage(scene: MeetingScene, address: string): MeetingPage {
  // A quarter of it may be lost to rain or tape.
  const { data, size } = encode(address, { ecc: 'Q', border: QUIET_ZONE })
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  )
  const written = address.replace(/^https:\/\//, '').replace(/\/$/, '')
  return meetingPage(scene, 'poster', scene.t('Poster'), { code: { size, path: runs.join('') }, written })
}
