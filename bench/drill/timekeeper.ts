import { once } from 'node:events'
import { createServer, type Server, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { recordedChunks } from '../../lib/rehearsal/replay/chunks.js'
import { sparePort } from '../rig/programs.js'

/** The share of the race in which the faults should fall. If they take longer, the rest is sent slowly. */
const PLANNED = 0.7
const RESERVE_PACE = 0.08
const FINISH_MS = 3000

/** Sends a recording to whoever is connected. Unlike `replay`, and like a real one, it waits for nobody. */
export class Timekeeper {
  readonly url: string
  readonly #chunks: readonly (Uint8Array | string)[]
  readonly #sockets: Set<Socket> = new Set()
  readonly #server: Server
  #sent: number = 0
  #timer: NodeJS.Timeout | undefined

  static async open(recording: string): Promise<Timekeeper> {
    const chunks = []
    for await (const { bytes } of recordedChunks(recording, {})) chunks.push(bytes)
    const port = await sparePort()
    const timekeeper = new Timekeeper(chunks, port)
    await once(timekeeper.#server.listen(port, '127.0.0.1'), 'listening')
    return timekeeper
  }

  private constructor(chunks: readonly (Uint8Array | string)[], port: number) {
    this.url = `tcp://127.0.0.1:${port}`
    this.#chunks = chunks
    this.#server = createServer({ noDelay: true }, socket => {
      this.#sockets.add(socket.resume())
      socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket))
    })
  }

  get listeners(): number {
    return this.#sockets.size
  }

  /** `seconds` is how long the faults are expected to take. */
  race(seconds: number): void {
    const began = performance.now()
    this.#timer = setInterval(() => {
      const time = (performance.now() - began) / (seconds * 1000)
      const share = Math.min(time * PLANNED, PLANNED + (time - 1) * RESERVE_PACE)
      this.#sendUpTo(share * this.#chunks.length)
    }, 20)
  }

  async finish(): Promise<void> {
    clearInterval(this.#timer)
    const step = ((this.#chunks.length - this.#sent) * 20) / FINISH_MS
    while (this.#sent < this.#chunks.length) {
      this.#sendUpTo(this.#sent + step)
      await sleep(20)
    }
  }

  close(): void {
    clearInterval(this.#timer)
    this.#server.close()
    for (const socket of this.#sockets) socket.destroy()
  }

  #sendUpTo(count: number): void {
    for (const chunk of this.#chunks.slice(this.#sent, Math.ceil(count))) {
      this.#sent++
      for (const socket of this.#sockets) socket.write(chunk)
    }
  }
}
