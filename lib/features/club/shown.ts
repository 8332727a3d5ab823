/** The club as the frame of every page shows it. */
import type { ShownClub, ShownImage } from '../../delivery/render/view.js'
import type { Club, Image } from './club.js'

export function imagePath({ file, type }: Image): string {
  return `club/${file.slice(0, 16)}.${type === 'image/png' ? 'png' : 'jpg'}`
}

/** Black or white, whichever stands out more by WCAG's measure. That is never less than 4.58 to 1. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(at => {
    const share = Number.parseInt(colour.slice(at, at + 2), 16) / 255
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
  })
  const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  return light / 0.05 > 1.05 / light ? '#000' : '#fff'
}

const USUAL_COLOUR = '#17345e'

/** The colour is only ever a background, under text in `inkOn` it. `root` leads to the images. */
export function shownClub({ name, colour = USUAL_COLOUR, logo, sponsors }: Club, root: string): ShownClub {
  const shown = (image: Image | undefined, mostWidth: number, mostHeight: number): ShownImage | undefined => {
    if (!image) return undefined
    const scale = Math.min(mostWidth / image.width, mostHeight / image.height)
    const [width = 1, height = 1] = [image.width, image.height].map(side => Math.ceil(side * scale))
    return { src: root + imagePath(image), width, height }
  }
  return {
    name,
    style: `html .club,html body a.club[href]{display:block;padding:.3em 1em;background:${colour};color:${inkOn(colour)};font-weight:700;text-decoration:none}`,
    logo: shown(logo, 120, 72),
    sponsors: sponsors.map(sponsor => ({ ...sponsor, logo: shown(sponsor.logo, 120, 48) })),
  }
}
