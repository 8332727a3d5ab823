/** What a phone needs to put a channel on its home screen. */
import { assetUrl } from './assets.js'
import { Rendition } from './rendition.js'
import type { Site } from './view.js'

export const MANIFEST_PATH = '/manifest.webmanifest'

export function manifestOf({ base }: Site): Rendition {
  const channel = base.split('/').at(-1)
  const manifest = {
    name: channel ? `Livetiming ${channel}` : 'Livetiming',
    start_url: `${base}/`,
    display: 'standalone',
    background_color: '#0b0e13',
    theme_color: '#05070a',
    icons: [{ src: assetUrl('icon.png'), sizes: '512x512', type: 'image/png' }],
  }
  return new Rendition(JSON.stringify(manifest), { 'Content-Type': 'application/manifest+json' })
}
