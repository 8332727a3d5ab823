/**
 * A node's address and a token, as one word that the desk gives and the relay's page takes. It is `LT1` and then, in
 * hexadecimal, a length, the two with a space between, and a checksum. So it outlasts whatever a mail or a chat does to it.
 */
import { CHECKSUM_BYTES, checksum } from '../../base/checksum.js'
import { Fault } from '../../base/fault.js'
import { type Destination, ingestUrl } from './courier.js'

const VERSION = 1
const LENGTH_BYTES = 2
/** Long enough that no words around it look like one. */
const CODE = /LT(\d)([0-9A-F]{16,})/g

export function connectionCode({ url, token }: Destination): string {
  const text = Buffer.from(`${url.href} ${token}`)
  const length = Buffer.alloc(LENGTH_BYTES)
  length.writeUInt16BE(text.length)
  return `LT${VERSION}${Buffer.concat([length, text, checksum(text)])
    .toString('hex')
    .toUpperCase()}`
}

function textIn([, version, digits = '']: RegExpMatchArray): string {
  if (Number(version) > VERSION)
    throw new Fault(`This code is of version ${version}, and this relay reads version ${VERSION}. Get the newer relay.`)
  const bytes = Buffer.from(digits, 'hex')
  const end = LENGTH_BYTES + bytes.readUInt16BE()
  if (bytes.length < end + CHECKSUM_BYTES) throw new Fault('The code is cut short. Copy all of it, and paste it again.')
  const text = bytes.subarray(LENGTH_BYTES, end)
  if (checksum(text).equals(bytes.subarray(end, end + CHECKSUM_BYTES))) return text.toString()
  throw new Fault('Something in the code is wrong or missing. Copy it afresh, and paste it again.')
}

function codesIn(pasted: string): RegExpMatchArray[] {
  const bare = pasted.toUpperCase().replace(/[^A-Z\d]/g, '')
  return [...bare.matchAll(CODE)]
}

export function holdsCode(text: string): boolean {
  return codesIn(text).length > 0
}

/** No message quotes what was pasted, since that is a secret. */
export function destinationIn(pasted: string): Destination {
  const [text, other] = new Set(codesIn(pasted).map(textIn))
  if (text === undefined) throw new Fault('This is no connection code. One begins with LT1, and comes from the desk.')
  if (other !== undefined) throw new Fault('There are two codes here. Paste only one.')
  const [address = '', token = ''] = text.split(' ')
  return { url: ingestUrl(address), token }
}
