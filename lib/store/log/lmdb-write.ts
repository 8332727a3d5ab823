import pTimeout from 'p-timeout'

const PATIENCE_MS = 1500

/**
 * Settles as a write to lmdb does, but with the true cause of a failure, and in any case: lmdb never answers on a
 * disk that has stalled, nor after it has failed to write its own header.
 */
export async function written(write: PromiseLike<unknown>): Promise<void> {
  const explained = Promise.resolve(write).catch((error: { commitError?: Promise<never> }) => {
    return error.commitError ?? Promise.reject(error)
  })
  try {
    // In two halves, since the first may have passed with this process itself held up.
    const again = (): Promise<unknown> =>
      pTimeout(explained, { milliseconds: PATIENCE_MS, message: 'the disk does not answer' })
    await pTimeout(explained, { milliseconds: PATIENCE_MS, fallback: again })
  } catch (error) {
    throw new Error((error as Error).message.replace(/: Attempting to write page.*/, ''))
  }
}
