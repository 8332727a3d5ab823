/** What is wrong with a file or a text that a user gave, in their words. */

/** The message is the cause and the way out. */
export class Fault extends Error {
  readonly line: number | undefined

  constructor(cause: string, line?: number) {
    super(cause)
    this.line = line
  }
}

/** A piece of the feed's own text, made fit for a one-line message. */
export function quoted(text: string): string {
  // Control characters are spelled out, but a quote stays as it was typed.
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\\(.)/g, (all, sign) =>
    sign === '"' ? sign : all,
  )
}
