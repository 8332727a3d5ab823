/** An uploaded logo. Its bytes say what it is, whatever its name. */

import { imageSize } from 'image-size'
import { printBytes } from '../../desk/fields.js'
import { WrongField } from '../../desk/forms.js'
import type { Upload } from '../../desk/uploads.js'
import type { Records } from '../../store/records/records.js'
import type { Image } from './club.js'

const MOST_BYTES = 300 * 1024
const MOST_SIDE = 3000

/** How each type begins, and a mark that a file cut short lacks. An SVG may hold script, so it is not taken. */
const TYPES = [
  { type: 'image/png', head: '89504e470d0a1a0a', end: '49454e44ae426082' },
  { type: 'image/jpeg', head: 'ffd8ff', end: 'ffd9' },
] as const

function sizeOf(bytes: Buffer): { width: number; height: number } {
  try {
    const { width, height, orientation = 1 } = imageSize(bytes)
    return orientation > 4 ? { width: height, height: width } : { width, height }
  } catch {
    return { width: 0, height: 0 }
  }
}

export async function imageIn(records: Records, field: string, upload: Upload | undefined): Promise<Image | undefined> {
  if (!upload) return undefined
  const { name, bytes } = upload
  const known = TYPES.find(({ head }) => bytes.toString('hex', 0, head.length / 2) === head)
  if (!known) throw new WrongField(field, `${name} is not a PNG or a JPEG. Save it as one of those.`)
  if (bytes.length > MOST_BYTES)
    throw new WrongField(
      field,
      `${name} has ${printBytes(bytes.length)}. Save it smaller, at most ${printBytes(MOST_BYTES)}.`,
    )
  const { width, height } = sizeOf(bytes)
  if (!width || !height || !bytes.includes(known.end, 0, 'hex'))
    throw new WrongField(field, `${name} is damaged. Save it again.`)
  if (Math.max(width, height) > MOST_SIDE)
    throw new WrongField(field, `${name} is ${width} by ${height} pixels. Scale it down to ${MOST_SIDE} or less.`)
  return { file: await records.addFile(bytes), type: known.type, width, height }
}
