/** The old design: a notice, then the whole table for each client that asks. */
import { createServer } from 'node:http'
import express from 'express'
import { Server } from 'socket.io'
import { ADDRESS, type Table, takeTables } from './feed.js'

let table: Table = { cars: [] }
const app = express().get('/table', (_, response) => void response.json(table))
const io = new Server(createServer(app).listen(ADDRESS), { transports: ['websocket'], serveClient: false })

io.on('connection', socket => socket.on('table', (answer: (table: Table) => void) => answer(table)))
takeTables(newest => {
  table = newest
  io.emit('changed')
})
