/** A recording of a raw feed. A file begins `livetiming-tape 1 RUN`, and each arrival is a stamp and then its bytes. */

/** One line of JSON. A length of 0 is the connection's end. */
export type Stamp = readonly [at: number, feed: string, connection: number, length: number]
