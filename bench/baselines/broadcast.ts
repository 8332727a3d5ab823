/** The usual design today: the whole table to everyone. Socket.IO serialises and frames a broadcast once. */
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { ADDRESS, takeTables } from './feed.js'

const io = new Server(createServer().listen(ADDRESS), { transports: ['websocket'], serveClient: false })

takeTables(table => io.emit('table', table))
