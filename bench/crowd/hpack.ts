/** HTTP/2's headers (RFC 7541), for a client that allows the server no table: each answer's block then stands alone. */
import { LRUCache } from 'lru-cache'
import type { Answer } from '../../lib/rehearsal/crowd/transport.js'

/** The entries of the static table that a crowd reads. Those from 8 on are statuses. */
const STATUSES: readonly string[] = ['200', '204', '206', '304', '400', '404', '500']
const FIRST_STATUS = 8
const NAMES: Readonly<Record<number, string>> = { 26: 'content-encoding' }
const FIRST_DYNAMIC = 62
const [GET, HTTPS, PATH, ACCEPT] = [2, 7, 4, 19]

/** The Huffman code is canonical, so the length of each character's code gives all of it. These are printable ASCII's. */
const BY_LENGTH: Readonly<Record<number, string>> = {
  5: '012aceiost',
  6: ' %-./3456789=A_bdfghlmnpru',
  7: ':BCDEFGHIJKLMNOPQRSTUVWYjkqvwxyz',
  8: '&*,;XZ',
  10: '!"()?',
  11: "'+|",
  12: '#>',
  13: '\0$@[]~',
  14: '^}',
  15: '<`{',
  19: '\\',
}

/** Each code is kept behind a leading 1, which tells its length. */
const CHARACTERS: Map<number, string> = new Map()
for (let [length, code] = [1, 2]; length <= 19; length++, code *= 2) {
  for (const character of BY_LENGTH[length] ?? '') CHARACTERS.set(code++, character)
}

/** Many viewers are sent the same block. */
const answers: LRUCache<string, Answer> = new LRUCache({ max: 2000 })

function decoded(bytes: string): string {
  let [text, code] = ['', 1]
  for (let bit = 0; bit < bytes.length * 8; bit++) {
    code = code * 2 + ((bytes.charCodeAt(bit >> 3) >> (7 - (bit & 7))) & 1)
    const character = code < 32 ? undefined : CHARACTERS.get(code)
    if (character === undefined) continue
    text += character
    code = 1
  }
  return text
}

/** Values are decoded only when they are asked for. */
function fieldsIn(block: string): Map<string, () => string> {
  let at = 0
  const integer = (bits: number): number => {
    const full = (1 << bits) - 1
    let value = block.charCodeAt(at++) & full
    for (let [more, weight] = [value === full, 1]; more; weight *= 128) {
      const byte = block.charCodeAt(at++)
      value += (byte & 127) * weight
      more = byte > 127
    }
    return value
  }
  const literal = (): (() => string) => {
    const coded = block.charCodeAt(at) > 127
    const length = integer(7)
    const bytes = block.slice(at, at + length)
    let text = coded ? undefined : bytes
    at += length
    return () => (text ??= decoded(bytes))
  }
  const fields = new Map<string, () => string>()
  while (at < block.length) {
    const first = block.charCodeAt(at)
    const index = integer(first >= 128 ? 7 : first >= 64 ? 6 : first >= 32 ? 5 : 4)
    const isTableSize = first >= 32 && first < 64
    if (isTableSize) continue
    const status = STATUSES[index - FIRST_STATUS]
    const name = index === 0 ? literal()() : status ? ':status' : (NAMES[index] ?? '')
    fields.set(name, first >= 128 ? () => status ?? '' : literal())
  }
  return fields
}

export function answerIn(block: string): Answer {
  let answer = answers.get(block)
  if (!answer) {
    const fields = fieldsIn(block)
    answer = { status: Number(fields.get(':status')?.()), header: name => fields.get(name)?.() }
    answers.set(block, answer)
  }
  return answer
}

function integer(value: number, bits: number): string {
  const full = (1 << bits) - 1
  if (value < full) return String.fromCharCode(value)
  let [text, rest] = [String.fromCharCode(full), value - full]
  for (; rest > 127; rest >>= 7) text += String.fromCharCode(128 | (rest & 127))
  return text + String.fromCharCode(rest)
}

function literal(text: string): string {
  return integer(text.length, 7) + text
}

function indexed(index: number): string {
  return String.fromCharCode(128 | index)
}

/** Gives the block of each request on one connection. As a browser does, it spells its usual headers only once. */
export function requestBlocks(
  usual: readonly (readonly [string, string])[],
): (path: string, accepts: string) => string {
  const later = usual.map((_, place) => indexed(FIRST_DYNAMIC + usual.length - 1 - place)).join('')
  let headers = usual.map(([name, value]) => `\x40${literal(name)}${literal(value)}`).join('')
  return (path, accepts) => {
    const target = indexed(GET) + indexed(HTTPS) + integer(PATH, 4) + literal(path)
    const block = target + headers + integer(ACCEPT, 4) + literal(accepts)
    headers = later
    return block
  }
}
