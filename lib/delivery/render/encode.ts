/** Data for programs: trimmed by `fields=`, and encoded as JSON or MessagePack. */
import { encode } from '@msgpack/msgpack'
import { HttpError } from '../../base/http-error.js'

export const JSON_TYPE = 'application/json'
export const MSGPACK_TYPE = 'application/msgpack'

type Fields = Readonly<Record<string, unknown>>

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

function pick(value: unknown, paths: readonly (readonly string[])[]): unknown {
  if (!isFields(value) || paths.some(path => path.length === 0)) return value
  if (Array.isArray(value)) return value.map(item => pick(item, paths))
  const names = [...new Set(paths.map(path => path[0] ?? ''))]
  return Object.fromEntries(
    names.map(name => {
      if (!Object.hasOwn(value, name))
        throw new HttpError(400, `There is no field "${name}". There are: ${Object.keys(value).join(', ')}.`)
      const below = paths.filter(path => path[0] === name).map(path => path.slice(1))
      return [name, pick(value[name], below)]
    }),
  )
}

/** `session.name,rows.position`. In a document with rows, a row's field may go without `rows.`. */
export function trimmed(data: object, fields: string, list: string = 'rows'): unknown {
  const paths = fields.split(',').map(field => field.split('.'))
  const inRows = (path: string[]): boolean => list in data && !Object.hasOwn(data, path[0] ?? '')
  const full = paths.map(path => (inRows(path) ? [list, ...path] : path))
  return pick(data, full)
}

export function encodeData(data: object, type: string, fields: string | undefined): string | Uint8Array {
  const wanted = fields ? trimmed(data, fields) : data
  return type === MSGPACK_TYPE ? encode(wanted, { ignoreUndefined: true }) : `${JSON.stringify(wanted)}\n`
}
