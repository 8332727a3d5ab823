/** Input past one of these is refused by name. Each is well above what any real timekeeper sends. */
export const LIMITS = {
  documentBytes: 8 * 1024 * 1024,
  lineBytes: 1024 * 1024,
  nesting: 32,
  cars: 5000,
  /** Characters in a name, a class or any other field but a message. */
  fieldLength: 500,
  messageLength: 2000,
  /** Open at once, on one feed port or on one channel's `/ingest`. */
  connections: 64,
} as const
