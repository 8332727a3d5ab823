/** A feed that is set at the desk may read a file only in the folder that was named when the node started. */
import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { schemeOf, withScheme } from '../feeds/transports/address.js'

/** With links followed. The timing program may not have written the file yet. */
function realPath(path: string): string {
  return lstatSync(path, { throwIfNoEntry: false }) ? realpathSync(path) : join(realPath(dirname(path)), basename(path))
}

function isWithin(folder: string, path: string): boolean {
  try {
    const way = relative(realPath(resolve(folder)), realPath(resolve(folder, path)))
    return way !== '' && way.split(sep)[0] !== '..' && !isAbsolute(way)
  } catch {
    return false
  }
}

/** The address to open. What is neither a network's nor a file in `folder` is refused. */
export function deskFeed(address: string, folder: string | undefined): string {
  const scheme = schemeOf(address)
  if (scheme !== undefined && scheme !== 'file') return withScheme(address)
  if (folder === undefined)
    throw new Error(
      "Write the timekeeper's address with its port, as in 192.168.1.20:50000. To read a file, start the node with --feed-folder.",
    )
  const path = scheme ? fileURLToPath(address) : address
  if (isWithin(folder, path)) return resolve(folder, path)
  throw new Error(`The desk can read only a file in ${resolve(folder)}, which --feed-folder names.`)
}
