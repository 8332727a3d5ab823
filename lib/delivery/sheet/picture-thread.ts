/** Turns the SVG that it was started with into a PNG, and ends. */

import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { parentPort, workerData } from 'node:worker_threads'
import { initWasm, Resvg } from '@resvg/resvg-wasm'

const { resolve } = createRequire(import.meta.url)

await initWasm(readFile(resolve('@resvg/resvg-wasm/index_bg.wasm')))
const font = await readFile(resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'))
parentPort?.postMessage(new Resvg(workerData as string, { font: { fontBuffers: [font] } }).render().asPng())
