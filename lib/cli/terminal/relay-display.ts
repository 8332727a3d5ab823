/** What the person at the timing PC sees of the relay. */
import { createWriteStream } from 'node:fs'
import { clearScreenDown, moveCursor } from 'node:readline'
import type { Writable } from 'node:stream'
import type { FeedHealth } from '../../feeds/feed-watch.js'
import type { CourierStatus } from '../../feeds/relay/courier.js'
import type { RelayStatus } from '../../feeds/relay/relay.js'
import { printClock } from '../../timing/model/duration.js'

const REMINDER_MS = 30_000
/** A reading that is on its way is not a backlog. */
const IN_FLIGHT_MS = 2000
/** So much waits for a console that takes nothing. Later messages are dropped. */
const BACKLOG_BYTES = 64 * 1024

function feedLine({ name, state, trouble, lastHeardAt, rejected }: FeedHealth): string {
  const heard = lastHeardAt === null ? 'nothing heard yet' : `heard ${printClock(Date.now() - lastHeardAt)} ago`
  return `from ${name}: ${state}, ${heard}${rejected > 0 ? `, ${rejected} skipped` : ''}. ${trouble ?? ''}`.trim()
}

export function isBehind({ connected, waiting, behindMs }: CourierStatus): boolean {
  return waiting > 0 && (!connected || behindMs >= IN_FLIGHT_MS)
}

function nodeLine(status: CourierStatus): string {
  const { node, connected, trouble, waiting, behindMs } = status
  const link = connected ? 'connected' : trouble === null ? 'connecting' : 'NOT CONNECTED'
  const backlog = isBehind(status) ? `${printClock(behindMs)} behind (${waiting} waiting)` : 'up to date'
  return `to ${node}: ${link}, ${backlog}.${trouble === null ? '' : ` Trying again, as ${trouble.replace(/\.?$/, '.')}`}`
}

/**
 * Node writes to a terminal on the main thread, and a Windows console takes nothing while text in it is selected.
 * A file's writes wait on another thread, so the feed goes on.
 */
export function unblockedOutput(): Writable {
  const { stdout } = process
  return stdout.isTTY ? createWriteStream('', { fd: stdout.fd, autoClose: false }).on('error', () => {}) : stdout
}

/** A terminal is redrawn in place. Anything else gets the status when it changes, and now and then. */
export class RelayDisplay {
  readonly #out: NodeJS.WriteStream
  readonly #writer: Writable
  #rows = 0
  #shown = { gist: '', at: 0 }

  constructor(out: NodeJS.WriteStream, writer: Writable = out) {
    this.#out = out
    this.#writer = writer
  }

  say(message: string): void {
    if (this.#writer.writableLength > BACKLOG_BYTES) return
    this.#replace(`${new Date().toTimeString().slice(0, 8)} ${message}\n`)
  }

  show({ feeds, nodes }: RelayStatus): void {
    const lines = [...feeds.map(feedLine), ...nodes.map(nodeLine)]
    if (this.#out.isTTY) {
      if (this.#writer.writableLength > 0 || lines.length === 0) return
      this.#replace(`${lines.join('\n')}\n`)
      this.#rows = lines.reduce((rows, line) => rows + Math.ceil(line.length / (this.#out.columns || 80)), 0)
      return
    }
    const gist = JSON.stringify([feeds.map(feed => feed.state), nodes.map(n => [n.connected, n.trouble, isBehind(n)])])
    if (gist === this.#shown.gist && Date.now() - this.#shown.at < REMINDER_MS) return
    this.#shown = { gist, at: Date.now() }
    for (const line of lines) this.say(line)
  }

  #replace(text: string): void {
    if (this.#rows > 0) {
      moveCursor(this.#writer, 0, -this.#rows)
      clearScreenDown(this.#writer)
    }
    this.#rows = 0
    this.#writer.write(text)
  }
}
