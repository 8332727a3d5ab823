import { setTimeout as sleep } from 'node:timers/promises'

/** Resolves with the first truthy result of `check`. The deadline only ends a hang: it measures nothing. */
export async function until(what, check, deadlineMs = 60_000) {
  const deadline = Date.now() + deadlineMs
  let failure
  while (Date.now() < deadline) {
    try {
      const result = await check()
      if (result) return result
    } catch (error) {
      failure = error
    }
    await sleep(40)
  }
  throw new Error(`gave up waiting for ${what}`, { cause: failure })
}
