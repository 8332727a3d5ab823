/** Input past one of these is refused by name. Each is well above what any real timekeeper sends. */
export const LIMITS = {
  documentBytes: 8 * 1024 * 1024,
  lineBytes: 1024 * 1024,
  nesting: 32,
  /** In one section, and in one list, of a YAML file. */
  sectionKeys: 2000,
  listItems: 5000,
  /** A season of 60 races with 100 cars each has about 300,000. */
  yamlPieces: 500_000,
  /** In a circuit's outline, or a relay's batch. */
  jsonValues: 1_000_000,
  cars: 5000,
  /** Characters in a name, a class or any other field but a message. */
  fieldLength: 500,
  messageLength: 2000,
  /** Open at once, on one feed port or on one channel's `/ingest`. */
  connections: 64,
} as const
