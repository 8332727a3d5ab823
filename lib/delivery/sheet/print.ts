/** Prints in a thread of its own, one sheet at a time, so that the live table never waits and PDFKit is not held. */
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import pLimit, { type LimitFunction } from 'p-limit'
import pTimeout from 'p-timeout'
import { HttpError } from '../../base/http-error.js'
import type { Sheet } from './sheet.js'

export const PDF_TYPE = 'application/pdf'

export interface Printed {
  readonly pdf: Uint8Array
  /** The texts with a letter that the font lacks. The sheet marks each such letter, and says so at its foot. */
  readonly unprintable: readonly string[]
}

export interface Job {
  readonly sheet: Sheet
  readonly stamps: readonly (string | undefined)[]
}

const MOST_WAITING = 32
const PATIENCE_MS = 120_000
/** The stewards never wait behind viewers. */
const QUEUES: Readonly<Record<'stewards' | 'viewers', LimitFunction>> = { stewards: pLimit(1), viewers: pLimit(1) }

async function run(job: Job): Promise<Printed[]> {
  const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData: job, execArgv: [] })
  try {
    const [copies] = await pTimeout(once(worker, 'message'), { milliseconds: PATIENCE_MS })
    return copies
  } catch (error) {
    // A logo that PDFKit cannot read must not keep a result from being issued.
    if (job.sheet.logo) return run({ ...job, sheet: { ...job.sheet, logo: undefined } })
    throw error
  } finally {
    void worker.terminate()
  }
}

function queued(queue: LimitFunction, job: Job): Promise<Printed[]> {
  if (queue.pendingCount >= MOST_WAITING)
    throw new HttpError(429, 'Too many sheets are waiting to be printed. Try again shortly.')
  return queue(() => run(job))
}

/** One copy for each stamp, alike in all else. */
export async function printCopies(sheet: Sheet, stamps: Job['stamps']): Promise<Printed[]> {
  return queued(QUEUES.stewards, { sheet, stamps })
}

/** Each call prints anew, so a public route must hold on to the promise. */
export async function printSheet(sheet: Sheet, reader: keyof typeof QUEUES = 'stewards'): Promise<Printed> {
  const [printed] = await queued(QUEUES[reader], { sheet, stamps: [sheet.stamp] })
  return printed as Printed
}
