/** How fast XML becomes snapshots, with the log and the recording written as on any node. */
import type { Figure } from './figure.js'
import { type Design, onServerCore, sendAll, startServer } from './rig/server.js'
import { cpuMs } from './rig/usage.js'

/** The compiler takes this long to settle. A node in a race is past that. */
const WARM_UP_PASSES = 4
const PASSES = 6

/** Each pass is a session of its own. */
function megabytesACpuSecond(design: Design, documents: readonly Buffer[]): Promise<number> {
  return onServerCore(async programs => {
    const server = await startServer(programs, design)
    let [bytes, before] = [0, 0]
    for (let pass = 1; pass <= WARM_UP_PASSES + PASSES; pass++) {
      const renamed = documents.map(document =>
        Buffer.from(`${document}`.replace(/(<session [^>]*?\b(?:key|name)=")/, `$1${pass} `)),
      )
      await sendAll(server, renamed)
      if (pass <= WARM_UP_PASSES) before = cpuMs(server.program)
      else bytes += renamed.reduce((sum, document) => sum + document.length, 0)
    }
    return bytes / 1000 / (cpuMs(server.program) - before)
  })
}

export async function* intakeFigures(documents: readonly Buffer[]): AsyncGenerator<Figure> {
  const bare = await megabytesACpuSecond('saxes', documents)
  const ours = await megabytesACpuSecond('livetiming', documents)
  yield {
    name: 'XML through log and fold, a second of CPU',
    unit: 'MB',
    ours,
    baseline: ['bare saxes', bare],
    least: 0.5,
  }
}
