const WIDTH = 24

/** A bar on the last line of a terminal. In a log it would only be noise. */
export class Progress {
  readonly #total: number
  #done: number = 0

  constructor(total: number) {
    this.#total = total
  }

  /** Shows it, as the next piece of work begins. */
  next(): void {
    const bar = '#'.repeat(Math.floor((WIDTH * this.#done) / this.#total)).padEnd(WIDTH, '-')
    // The cursor goes back, so that whatever is printed next takes the line.
    this.#write(`[${bar}] ${++this.#done} of ${this.#total}\r`)
  }

  clear(): void {
    this.#write('')
  }

  #write(text: string): void {
    if (process.stderr.isTTY && this.#total > 1) process.stderr.write(`\r\x1b[K${text}`)
  }
}
