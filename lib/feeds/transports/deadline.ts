/** Runs a request that is given up after a time, or when its owner stops. */
export async function withDeadline<Result>(
  ms: number,
  stopping: AbortSignal,
  request: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = new AbortController()
  const abort = (): void => deadline.abort(new Error('there was no answer in time'))
  const timer = setTimeout(abort, stopping.aborted ? 0 : ms)
  stopping.addEventListener('abort', abort)
  try {
    return await request(deadline.signal)
  } finally {
    clearTimeout(timer)
    stopping.removeEventListener('abort', abort)
  }
}
