import { fileURLToPath } from 'node:url'

/** A path in the installed package, wherever the command was started. */
export function projectFile(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url))
}
