/** One process to a folder. The system holds the lock, so it goes with the process however that ends. */
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { constants } from 'node:fs'
import { open, realpath } from 'node:fs/promises'
import { createServer } from 'node:net'
import { join } from 'node:path'

export class InUse extends Error {}

export type Unlock = () => Promise<void>

/** libuv's UV_FS_O_EXLOCK on Windows, and O_EXLOCK on macOS and the BSDs. Node has a name for neither. */
const EXCLUSIVE = process.platform === 'win32' ? 0x10000000 : 0x20 | constants.O_NONBLOCK
const HELD = ['EADDRINUSE', 'EBUSY', 'EAGAIN']

async function byFile(folder: string): Promise<Unlock> {
  const file = await open(join(folder, 'lock'), constants.O_RDWR | constants.O_CREAT | EXCLUSIVE)
  return () => file.close()
}

/** Linux has no such flag, but it has sockets whose name is no file and can be taken only once. */
async function bySocket(folder: string): Promise<Unlock> {
  const name = createHash('sha256').update(folder).digest('hex')
  const server = createServer(socket => socket.destroy()).unref()
  await once(server.listen(`\0livetiming-${name}`), 'listening')
  return () => new Promise(closed => server.close(() => closed()))
}

/** Throws `InUse` with this message if another has it. */
export async function lockFolder(folder: string, message: string): Promise<Unlock> {
  try {
    return await (process.platform === 'linux' ? bySocket : byFile)(await realpath(folder))
  } catch (error) {
    throw HELD.includes((error as NodeJS.ErrnoException).code ?? '') ? new InUse(message) : error
  }
}
