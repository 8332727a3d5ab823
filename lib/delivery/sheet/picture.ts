/** The picture that goes with a shared link: a heading and a few lines, as a PNG. */

import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import { HttpError } from '../../base/http-error.js'
import { Rendition } from '../render/rendition.js'
import { render } from '../render/templates.js'

export interface Picture {
  readonly title: string
  readonly about: string
  readonly lines: readonly (readonly [left: string, right: string])[]
}

const MOST_WAITING = 8
const MOST_LINES = 5
const inTurn = pLimit(1)
const drawn: LRUCache<string, Promise<Rendition>> = new LRUCache({ max: 64 })

function cut(text: string, most: number): string {
  const letters = [...text.replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')]
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('')
}

async function draw(svg: string): Promise<Rendition> {
  const worker = new Worker(new URL('./picture-thread.js', import.meta.url), { workerData: svg, execArgv: [] })
  const [png] = await once(worker, 'message').finally(() => worker.terminate())
  return new Rendition(png, { 'Content-Type': 'image/png', 'X-Content-Type-Options': 'nosniff' })
}

export function pictureOf({ title, about, lines }: Picture): Promise<Rendition> {
  const shown = lines.slice(0, MOST_LINES).map(([left, right]) => [cut(left, 42), cut(right, 14)])
  const svg = render('picture', { title: cut(title, 30), about: cut(about, 60), lines: shown })
  const known = drawn.get(svg)
  if (known) return known
  if (inTurn.pendingCount >= MOST_WAITING) throw new HttpError(429, 'Too many pictures are waiting. Try again shortly.')
  const drawing = inTurn(() => draw(svg))
  drawn.set(svg, drawing)
  drawing.catch(() => drawn.delete(svg))
  return drawing
}
