/** A car's colour in a drawing. It only helps: the number is always written beside it. */
import type { Row } from '../../timing/model/snapshot.js'

/** Each stands out on the dark theme and on the light one. */
const PALETTE = ['3d8bfd', 'e8590c', '12a594', 'd6409f', '8e6ff0', 'b08800', 'e5484d', '46a758', '0a9fc4', '8b8d98']

export function colourOf({ colour, key }: Row): string {
  const hash = [...key].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 9973, 0)
  return `#${colour && /^[0-9a-f]{6}$/i.test(colour) ? colour : PALETTE[hash % PALETTE.length]}`
}

/** Black or white, whichever has more contrast with `#rrggbb`. */
export function inkOn(colour: string): string {
  const light = (from: number): number => (Number.parseInt(colour.slice(from, from + 2), 16) / 255) ** 2.2
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.18 ? '#000' : '#fff'
}
