const PATIENCE_MS = 1500

/**
 * Settles as a write to lmdb does, but with the true cause of a failure, and in any case: lmdb never answers on a
 * disk that has stalled, nor after it has failed to write its own header.
 */
export async function written(write: PromiseLike<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<never>((_, reject) => {
    // In two halves, since the first may have passed with this process itself held up.
    timer = setTimeout(() => {
      timer = setTimeout(() => reject(new Error('the disk does not answer')), PATIENCE_MS)
    }, PATIENCE_MS)
  })
  const explained = Promise.resolve(write).catch((error: { commitError?: Promise<never> }) => {
    return error.commitError ?? Promise.reject(error)
  })
  try {
    await Promise.race([explained, late])
  } catch (error) {
    throw new Error((error as Error).message.replace(/: Attempting to write page.*/, ''))
  } finally {
    clearTimeout(timer)
  }
}
