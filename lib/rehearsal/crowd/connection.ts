import { Http1Connection } from './http1.js'
import type { Client, Connection } from './transport.js'

export function connectionOf(client: Client): Connection {
  return new (client.site.protocol ?? Http1Connection)(client)
}
