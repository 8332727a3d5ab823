/** A request that cannot be answered, with a message fit to show to whoever made it. */
export class HttpError extends Error {
  readonly status: number
  readonly expose: boolean = true

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}
