/** A body in one piece. It is refused as soon as it passes the limit, however long it would have gone on. */
export async function wholeOf(body: AsyncIterable<Uint8Array> | readonly Uint8Array[], limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.length
    if (size > limit) throw new Error(`it is over the limit of ${limit} bytes`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
