/** The printing thread. It draws the sheets that it was started with, and ends. */
import { parentPort, workerData } from 'node:worker_threads'
import { drawSheet } from './draw.js'
import type { Job, Printed } from './print.js'

const { sheet, stamps } = workerData as Job
const copies: Printed[] = []
for (const stamp of stamps) copies.push(await drawSheet({ ...sheet, stamp }))
parentPort?.postMessage(copies)
