/** A form that may carry files. */
import { pipeline } from 'node:stream/promises'
import { Busboy } from '@fastify/busboy'
import type { Context } from 'koa'
import { HttpError } from '../base/http-error.js'
import { type Fields, fieldsOf, MOST_FIELDS, printBytes } from './fields.js'

/** Its name is the sender's word for it: text to show, and never a path. */
export interface Upload {
  readonly name: string
  readonly bytes: Buffer
}

export interface Sent {
  readonly typed: Fields
  /** By field. One in which no file was chosen is absent. */
  readonly files: Readonly<Record<string, Upload | undefined>>
  /** The fields are there all the same, so that the form can come back filled in. */
  readonly refusal?: HttpError
}

/** A large recording over the circuit's mobile link. */
const DEADLINE_MS = 15 * 60_000

/** `mostBytes` is for the files together, and again for the fields together. */
export async function sentWithFiles(context: Context, mostBytes: number): Promise<Sent> {
  if (!context.is('multipart/form-data')) return { typed: await fieldsOf(context, mostBytes), files: {} }
  const typed: Map<string, string> = new Map()
  const files: Map<string, Upload> = new Map()
  const taken = { files: 0, fields: 0 }
  const signal = AbortSignal.timeout(DEADLINE_MS)
  try {
    const headers = { 'content-type': context.get('Content-Type') }
    const parser = new Busboy({ headers, limits: { fieldSize: mostBytes + 1, parts: MOST_FIELDS } })
    parser.on('partsLimit', () => parser.destroy(new Error('too many fields')))
    parser.on('field', (field, text) => {
      taken.fields += Buffer.byteLength(text)
      if (taken.fields <= mostBytes) typed.set(field, text)
    })
    parser.on('file', (field, stream, name) => {
      const chunks: Buffer[] = []
      // The rest is read and dropped, since a browser shows no answer that comes while it is still sending.
      stream.on('data', (chunk: Buffer) => {
        taken.files += chunk.length
        if (taken.files <= mostBytes) chunks.push(chunk)
      })
      stream.on('end', () => name && files.set(field, { name: name.slice(0, 200), bytes: Buffer.concat(chunks) }))
      stream.on('error', error => parser.destroy(error))
    })
    await pipeline(context.req, parser, { signal })
  } catch {
    throw new HttpError(400, 'The upload did not arrive whole, so nothing was done. Send it again.')
  }
  if (Math.max(taken.files, taken.fields) <= mostBytes)
    return { typed: Object.fromEntries(typed), files: Object.fromEntries(files) }
  const refusal = new HttpError(413, `That is too large: the desk takes at most ${printBytes(mostBytes)} here.`)
  return { typed: Object.fromEntries(typed), files: {}, refusal }
}
