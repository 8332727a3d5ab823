/** The floor for a notice: bare sockets, written one shared buffer. */
import { createServer, type Socket } from 'node:net'
import { ADDRESS, takeTables } from './feed.js'

const sockets: Set<Socket> = new Set()
const notice = (): string => `event: version\ndata: ${Date.now()}\n\n`

createServer({ noDelay: true }, socket => {
  socket.on('error', () => {}).on('close', () => sockets.delete(socket))
  socket.once('data', () => {
    socket.write(`HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n${notice()}`)
    sockets.add(socket)
  })
}).listen(ADDRESS)

takeTables(() => {
  const shared = Buffer.from(notice())
  for (const socket of sockets) socket.write(shared)
})
