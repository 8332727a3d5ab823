/** How every baseline takes the feed: one saxes parser a connection, and no log, laps, bests or colours. */
import { createServer } from 'node:net'
import { SaxesParser } from 'saxes'

type Attributes = Record<string, string>

export interface Table {
  session?: Attributes
  readonly cars: Attributes[]
}

export const ADDRESS = { port: Number(process.argv[2]), host: '127.0.0.1', backlog: 16_384 } as const

export function takeFeed(listenTo: (parser: SaxesParser) => void): void {
  createServer(socket => {
    const parser = new SaxesParser({ fragment: true, position: false })
    // The declaration before each document is an error to it, and does no harm.
    parser.on('error', () => {})
    listenTo(parser)
    socket.setEncoding('utf8').on('data', (text: string) => parser.write(text))
  }).listen(Number(process.argv[3]), '127.0.0.1', () => console.log('ready'))
}

export function takeTables(onTable: (table: Table) => void): void {
  takeFeed(parser => {
    let table: Table = { cars: [] }
    parser.on('opentag', ({ name, attributes }) => {
      if (name === 'classification') table = { cars: [] }
      if (name === 'session') table.session = { ...(attributes as Attributes) }
      if (name === 'car') table.cars.push({ ...(attributes as Attributes) })
    })
    parser.on('closetag', ({ name }) => {
      if (name === 'classification') onTable(table)
    })
  })
}
