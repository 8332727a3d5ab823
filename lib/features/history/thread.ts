/** Sums up archived sessions beside the main thread, since opening a day's race takes long enough to hold up the live table. */

import { parentPort } from 'node:worker_threads'
import { readSession } from '../../store/archive/record.js'
import { linesOf } from './summary.js'

parentPort?.on('message', (bytes: Uint8Array) =>
  parentPort?.postMessage(JSON.stringify(linesOf(readSession(Buffer.from(bytes))))),
)
