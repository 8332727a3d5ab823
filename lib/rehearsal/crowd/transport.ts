/** What carries a viewer's requests. Text here is one character a byte. */
import type { SecureContext } from 'node:tls'

export interface Site {
  readonly url: URL
  /** Whom to trust, in place of the usual authorities. */
  readonly trust?: SecureContext
  /** HTTP/1.1, where left out. */
  readonly protocol?: new (
    client: Client,
  ) => Connection
}

/** Who is asking. */
export interface Client {
  readonly site: Site
  readonly meter: { bytes: number }
  readonly language?: string
}

export interface Answer {
  readonly status: number
  header(name: string): string | undefined
}

export interface Listener {
  /** Anything, where left out. */
  readonly accepts?: string
  data(text: string, answer: Answer): void
  ended(answer: Answer): void
  failed(cause: string): void
}

/** One request at a time. It can be used again after `close`. */
export interface Line {
  get(path: string, listener: Listener): void
  pause(): void
  resume(): void
  close(): void
}

/** What one browser has open to the site. */
export interface Connection {
  line(): Line
  close(): void
}

export function usualHeaders({ language = 'en' }: Client): [name: string, value: string][] {
  return [
    ['user-agent', 'livetiming-load'],
    ['accept-encoding', 'gzip, deflate'],
    ['accept-language', language],
  ]
}

export function causeOf(error: NodeJS.ErrnoException | undefined): string {
  const cause = error?.code ?? error?.message ?? 'the connection was closed'
  if (cause.endsWith('NO_APPLICATION_PROTOCOL')) return 'it does not offer HTTP/2'
  return /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(cause) ? `${cause} (name the certificate with --ca)` : cause
}
