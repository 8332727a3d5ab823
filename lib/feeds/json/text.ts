import { Decoder } from '../text.js'

/** By RFC 4627, a NUL after the first sign means UTF-16. Assetto Corsa Competizione writes it so, without a mark. */
export function jsonDecoder(head: Uint8Array, named?: string): Decoder {
  return new Decoder(head[1] === 0 ? 'utf-16le' : named)
}

export function headText(head: Uint8Array): string {
  return jsonDecoder(head).write(head)
}
